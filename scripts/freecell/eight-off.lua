return variant {
  name = "Eight Off",
  wikipedia = "Eight Off",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    On the tableau, build down in suit, one card at a time. Only a King may start an empty pile.
    Each of the eight cells holds any one card, and four of them start full.

    A run moves in one gesture when there are enough empty cells to move it card by card.
  ]],
  cells = { deal = { 1, 1, 1, 1, 0, 0, 0, 0 } },
  foundations = { build = up_in_suit },
  tableau = { count = 8, deal = 6, build = down_in_suit, space = king },
}
