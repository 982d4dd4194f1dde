return variant {
  name = "Scorpion",
  wikipedia = "Scorpion (solitaire)",
  rules = [[
    Gather each suit into a run from King down to Ace on top of a pile, then move the whole run to
    the discards. You win when every card is discarded.

    Build down in suit. Any face-up card can move, and takes along all the cards that lie on it, in
    order or not. Only a King may start an empty pile. A face-down card turns up when it is
    uncovered.

    Tap the stock, whenever you choose, to deal its three cards onto the first three piles.
  ]],
  stock = { deal_to = "tableau" },
  discards = { suits = "top" },
  tableau = {
    count = 7, deal = 7, face_down = { 3, 3, 3, 3, 0, 0, 0 },
    build = down_in_suit, move = stacks, space = king,
  },
}
