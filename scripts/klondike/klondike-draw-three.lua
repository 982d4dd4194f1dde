return variant {
  name = "Klondike Draw Three",
  rules = "As Klondike, but a tap on the stock turns three cards, and only the top one can be played.",
  extends = "klondike",
  stock = { draw = 3 },
  scores = { Standard = { foundation = 10, from_waste = 5, turn_up = 5, worry_back = -15, recycle = -20, least = 0 } },
}
