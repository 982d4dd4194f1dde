return variant {
  name = "Eagle Wing",
  aka = "Thirteen Down",
  wikipedia = "Eagle Wing",
  rules = [[
    The card dealt to the first foundation sets the base rank. Start each foundation with that rank,
    and build it up in suit, going round from King to Ace, until it holds thirteen cards.

    Build the eight piles down in suit, with a King on an Ace, one card at a time. No pile may hold
    more than three cards.

    The reserve lies face down, and fills a space at once. Its last card turns up and can be played.
    When the reserve is gone, any card may fill a space.

    Tap the stock to turn one card onto the waste, whose top card can be played. You may go through
    the stock three times.
  ]],
  base = "dealt",
  stock = { draw = 1, passes = 3 },
  reserves = { deal = 13, face_up = 0, turn_up = "last" },
  foundations = { build = wrapping(up_in_suit) },
  tableau = {
    count = 8, deal = 1, limit = 3,
    build = wrapping(down_in_suit), space = anything, refill = "reserve",
  },
}
