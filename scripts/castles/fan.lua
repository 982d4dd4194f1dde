return variant {
  name = "The Fan",
  wikipedia = "La Belle Lucie",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Every card is dealt face up, into seventeen fans of three and a last card alone. Build them down
    in suit, one card at a time. Only a King may fill a space.
  ]],
  foundations = { build = up_in_suit },
  tableau = {
    deal = { 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1 },
    build = down_in_suit, space = king,
  },
}
