return variant {
  name = "American Toad",
  wikipedia = "American Toad (solitaire)",
  rules = [[
    The game is played with two packs and eight foundations. The card dealt to the first foundation
    sets the base rank. Start each foundation with that rank, and build it up in suit, going round
    from King to Ace, until it holds thirteen cards.

    Build the eight piles down in suit, with a King on an Ace. Move the top card or the whole pile,
    and nothing in between.

    The top card of the reserve can be played, and fills a space at once. When the reserve is gone,
    only the top card of the waste may fill a space.

    Tap the stock to turn one card onto the waste, whose top card can be played. You may go through
    the stock twice.
  ]],
  packs = 2,
  base = "dealt",
  stock = { draw = 1, passes = 2 },
  reserves = { deal = 20, face_up = 1 },
  foundations = { build = wrapping(up_in_suit) },
  tableau = {
    count = 8, deal = 1,
    build = wrapping(down_in_suit), move = top_or_all,
    space = anything, space_from = "waste", refill = "reserve",
  },
}
