return variant {
  name = "Somerset",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Every card is dealt face up, into ten piles. Build them down in alternating colours, one card at
    a time. Any card may fill a space.
  ]],
  foundations = { build = up_in_suit },
  tableau = { deal = { 1, 2, 3, 4, 5, 6, 7, 8, 8, 8 }, build = down_alternating, space = anything },
}
