return variant {
  name = "Raglan",
  rules = [[
    As King Albert, but the Aces start on the foundations. The last two piles are shorter, and the
    reserve has six cards.
  ]],
  extends = "king-albert",
  reserves = { count = 6 },
  foundations = { start = "A" },
  tableau = { deal = { 1, 2, 3, 4, 5, 6, 7, 7, 7 } },
}
