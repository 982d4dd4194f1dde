return variant {
  name = "Chameleon",
  aka = "Kansas",
  wikipedia = "Canfield (solitaire)",
  rules = [[
    The card dealt to the first foundation sets the base rank. Start each foundation with that rank,
    and build it up in suit, going round from King to Ace, until it holds thirteen cards.

    Build the three piles down, whatever the suit, with a King on an Ace. A run built that way moves
    as one, whole or in part.

    The top card of the reserve can be played, and fills a space at once. When the reserve is gone,
    only the top card of the waste may fill a space, and you may leave it open.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  base = "dealt",
  stock = { draw = 1, passes = 1 },
  reserves = { deal = 12, face_up = 1 },
  foundations = { build = wrapping(up_in_suit) },
  tableau = {
    count = 3, deal = 1,
    build = wrapping(down_any), move = runs,
    space = anything, space_from = "waste", refill = "reserve",
  },
}
