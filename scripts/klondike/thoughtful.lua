return variant {
  name = "Thoughtful",
  rules = [[
    As Klondike, but the whole tableau is dealt face up. You go through the stock three times at
    most, and a card never leaves a foundation.
  ]],
  extends = "klondike",
  stock = { passes = 3 },
  foundations = { worry_back = false },
  tableau = { face_up = false },
}
