return variant {
  name = "Blockade",
  wikipedia = "Blockade (solitaire)",
  rules = [[
    The game is played with two packs. Build the eight foundations up in suit, from Ace to King.

    Build the twelve piles down in suit. A run built that way moves as one. A space is filled at
    once from the stock; when that is gone, any card or run may fill it.

    Tap the stock to deal one card onto every pile.
  ]],
  packs = 2,
  stock = { deal_to = "tableau" },
  foundations = { build = up_in_suit },
  tableau = {
    count = 12, deal = 1,
    build = down_in_suit, move = runs, space = anything, refill = "stock",
  },
}
