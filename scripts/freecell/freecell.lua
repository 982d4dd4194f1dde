return variant {
  name = "FreeCell",
  wikipedia = "FreeCell",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    On the tableau, build down in alternating colours, one card at a time. Any card may start an
    empty pile, and each of the four cells holds any one card.

    A run moves in one gesture when there are enough empty cells and piles to move it card by card.
  ]],
  shuffle = "microsoft",
  cells = { count = 4 },
  foundations = { build = up_in_suit },
  tableau = { deal = { 7, 7, 7, 7, 6, 6, 6, 6 }, build = down_alternating, space = anything },
}
