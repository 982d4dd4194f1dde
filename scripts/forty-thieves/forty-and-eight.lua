return variant {
  name = "Forty and Eight",
  rules = [[
    As Forty Thieves, but with eight piles of five cards. You may go through the stock twice.
  ]],
  extends = "forty-thieves",
  stock = { passes = 2 },
  tableau = { count = 8, deal = 5 },
}
