return variant {
  name = "Klondike Draw Three",
  rules = [[
    As Klondike, but a tap on the stock turns three cards, and only the top one can be played.
  ]],
  extends = "klondike",
  stock = { draw = 3 },
  scores = { Standard = { recycle = -20 } },
}
