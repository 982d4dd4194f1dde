return variant {
  name = "Thirty",
  rules = [[
    The pack has 32 cards. Build the four foundations up in suit, from Ace to Eight.

    Build the five piles down, whatever the suit. A run built that way moves as one, and any card or
    run may fill a space.

    Either of the two reserve cards can be played at any time, and nothing takes its place.
  ]],
  ranks = { 1, 8 },
  reserves = { count = 2, deal = 1 },
  foundations = { build = up_in_suit },
  tableau = { count = 5, deal = 6, build = down_any, move = runs, space = anything },
}
