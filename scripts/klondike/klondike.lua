return variant {
  name = "Klondike",
  aka = { "Solitaire", "Patience" },
  wikipedia = "Klondike (solitaire)",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    On the tableau, build down in alternating colours. A run built that way moves as one, whole or
    in part, and only a King may start an empty pile. A face-down card turns up when it is
    uncovered.

    Tap the stock to turn one card onto the waste, whose top card can be played. You may go through
    the stock as often as you like, and take a card back from a foundation.
  ]],
  stock = { draw = 1 },
  foundations = { build = up_in_suit, worry_back = true },
  tableau = {
    deal = { 1, 2, 3, 4, 5, 6, 7 }, face_up = 1,
    build = down_alternating, move = runs, space = king,
  },
  scores = {
    Standard = {
      foundation = 10, from_waste = 5, turn_up = 5, worry_back = -15, recycle = -100, least = 0,
    },
    Vegas = { start = -52, foundation = 5, worry_back = -5 },
  },
}
