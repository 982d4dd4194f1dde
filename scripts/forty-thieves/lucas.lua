return variant {
  name = "Lucas",
  rules = [[
    As Forty Thieves, but the Aces start on the foundations, and there are thirteen piles of three
    cards.
  ]],
  extends = "forty-thieves",
  foundations = { start = "A" },
  tableau = { count = 13, deal = 3 },
}
