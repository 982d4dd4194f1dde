return variant {
  name = "Spanish Patience",
  rules = [[
    Build the four foundations up in suit, from Ace to King. You may take a card back from a
    foundation.

    Every card is dealt face up, into thirteen piles. Build them down, whatever the suit, one card
    at a time. Any card may fill a space.
  ]],
  foundations = { build = up_in_suit, worry_back = true },
  tableau = { count = 13, deal = 4, build = down_any, space = anything },
}
