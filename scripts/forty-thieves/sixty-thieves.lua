return variant {
  name = "Sixty Thieves",
  rules = [[
    As Forty Thieves, but with three packs, twelve foundations and twelve piles of five cards.
  ]],
  extends = "forty-thieves",
  packs = 3,
  tableau = { count = 12, deal = 5 },
}
