return variant {
  name = "Triple Klondike",
  rules = [[
    As Gargantua, but with three packs, twelve foundations and thirteen piles. You may go through
    the stock as often as you like.
  ]],
  extends = "gargantua",
  packs = 3,
  stock = { passes = unlimited },
  tableau = { deal = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 } },
  scores = { Vegas = { start = -156 } },
}
