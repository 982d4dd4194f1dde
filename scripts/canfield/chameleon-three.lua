return variant {
  name = "Chameleon Three",
  rules = [[
    As Chameleon, but each pile starts with three cards, and in place of the reserve there is one
    cell, which holds a card from the tableau or the waste. A space is never filled for you, and
    takes only the card in the cell or the top card of the waste.
  ]],
  extends = "chameleon",
  reserves = false,
  cells = { count = 1, from = { "tableau", "waste" } },
  tableau = { deal = 3, space_from = { "cell", "waste" }, refill = false },
}
