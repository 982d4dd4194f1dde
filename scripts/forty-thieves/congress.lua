return variant {
  name = "Congress",
  aka = "President's Cabinet",
  wikipedia = "Congress (solitaire)",
  rules = [[
    The game is played with two packs. Build the eight foundations up in suit, from Ace to King.

    Build the eight piles down, whatever the suit, one card at a time. A space is filled at once
    from the waste or, if that is empty, from the stock. When both are gone, any card may fill it.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  packs = 2,
  stock = { draw = 1, passes = 1 },
  foundations = { build = up_in_suit },
  tableau = {
    count = 8, deal = 1,
    build = down_any, space = anything, refill = { "waste", "stock" },
  },
}
