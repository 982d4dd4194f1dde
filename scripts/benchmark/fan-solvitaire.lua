return variant {
  name = "The Fan (Solvitaire)",
  rules = [[
    As The Fan, but the last two fans have two cards each, and you may take a card back from a
    foundation.
  ]],
  hidden = true,
  extends = "fan",
  foundations = { worry_back = true },
  tableau = { deal = { 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2 } },
}
