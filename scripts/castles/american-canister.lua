return variant {
  name = "American Canister",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Every card is dealt face up, into eight piles. Build them down in alternating colours. A run
    built that way moves as one, whole or in part, and any card or run may fill a space.
  ]],
  foundations = { build = up_in_suit },
  tableau = {
    deal = { 7, 7, 7, 7, 6, 6, 6, 6 },
    build = down_alternating, move = runs, space = anything,
  },
}
