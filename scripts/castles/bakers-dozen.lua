return variant {
  name = "Baker's Dozen",
  wikipedia = "Baker's Dozen (card game)",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Every card is dealt face up, into thirteen piles, and each King is moved to the bottom of its
    pile. Build down, whatever the suit, one card at a time. An empty pile stays empty.
  ]],
  foundations = { build = up_in_suit },
  tableau = { count = 13, deal = 4, build = down_any, space = nothing },
  on_deal = sink_kings,
}
