return variant {
  name = "Northwest Territory",
  rules = [[
    Build the four foundations up in suit, from Ace to King. You may take a card back from a
    foundation.

    On the tableau, build down in alternating colours. A run built that way moves as one, and only a
    King may start an empty pile. A face-down card turns up when it is uncovered.

    There is no stock. Any of the sixteen reserve cards can be played at any time, and nothing takes
    its place.
  ]],
  reserves = { count = 16, deal = 1 },
  foundations = { build = up_in_suit, worry_back = true },
  tableau = {
    deal = { 1, 2, 3, 4, 5, 6, 7, 8 }, face_up = 1,
    build = down_alternating, move = runs, space = king,
  },
}
