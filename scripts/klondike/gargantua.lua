return variant {
  name = "Gargantua",
  aka = "Jumbo",
  wikipedia = "Gargantua (card game)",
  rules = [[
    As Klondike, but with two packs, eight foundations and nine piles. You go through the stock
    twice at most, and a card never leaves a foundation.
  ]],
  extends = "klondike", packs = 2,
  stock = { passes = 2 },
  foundations = { worry_back = false },
  tableau = { deal = { 1, 2, 3, 4, 5, 6, 7, 8, 9 } },
  scores = { Vegas = { start = -104 } },
}
