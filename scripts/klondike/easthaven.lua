return variant {
  name = "Easthaven",
  aka = "East Haven",
  wikipedia = "Westcliff (card game)",
  rules = [[
    Build the four foundations up in suit, from Ace to King. You may take a card back from a
    foundation.

    There are seven piles of three cards. Build them down in alternating colours. A run built that
    way moves as one, whole or in part, and any card or run may fill a space. A face-down card turns
    up when it is uncovered.

    Tap the stock to deal one card onto every pile, empty or not, for as long as the stock lasts.
  ]],
  stock = { deal_to = "tableau" },
  foundations = { build = up_in_suit, worry_back = true },
  tableau = {
    count = 7, deal = 3, face_up = 1,
    build = down_alternating, move = runs, space = anything,
  },
}
