return variant {
  name = "Yukon",
  wikipedia = "Yukon (solitaire)",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    On the tableau, build down in alternating colours. Any face-up card can move, and takes along
    all the cards that lie on it, in order or not. Only a King may start an empty pile. A face-down
    card turns up when it is uncovered. There is no stock.
  ]],
  foundations = { build = up_in_suit },
  tableau = {
    deal = { 1, 6, 7, 8, 9, 10, 11 }, face_up = 5,
    build = down_alternating, move = stacks, space = king,
  },
}
