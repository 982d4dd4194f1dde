return variant {
  name = "Australian",
  aka = "Australian Patience",
  wikipedia = "Australian Patience",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    On the tableau, build down in suit. Any face-up card can move, and takes along all the cards
    that lie on it, in order or not. Only a King may start an empty pile.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  stock = { draw = 1, passes = 1 },
  foundations = { build = up_in_suit },
  tableau = { count = 7, deal = 4, build = down_in_suit, move = stacks, space = king },
}
