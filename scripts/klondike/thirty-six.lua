return variant {
  name = "Thirty-Six",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Six piles of six cards are dealt face up. Build them down, whatever the suit. A run built that
    way moves as one, and any card or run may fill a space.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  stock = { draw = 1, passes = 1 },
  foundations = { build = up_in_suit },
  tableau = { count = 6, deal = 6, build = down_any, move = runs, space = anything },
}
