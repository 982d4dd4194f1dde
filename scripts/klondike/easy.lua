return variant {
  name = "Easy",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    There are thirteen piles of two cards. Build them down in suit. A run built that way moves as
    one, and only a King may start an empty pile. A face-down card turns up when it is uncovered.

    Tap the stock to turn one card onto the waste, whose top card can be played. You may go through
    the stock as often as you like.
  ]],
  stock = { draw = 1 },
  foundations = { build = up_in_suit },
  tableau = { count = 13, deal = 2, face_up = 1, build = down_in_suit, move = runs, space = king },
}
