return variant {
  name = "American Westcliff",
  aka = "Westcliff",
  wikipedia = "Westcliff (card game)",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    There are ten piles of three cards. Build them down in alternating colours. A run built that way
    moves as one, whole or in part, and any card or run may fill a space. A face-down card turns up
    when it is uncovered.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  stock = { draw = 1, passes = 1 },
  foundations = { build = up_in_suit },
  tableau = {
    count = 10, deal = 3, face_up = 1,
    build = down_alternating, move = runs, space = anything,
  },
}
