return variant {
  name = "Alhambra",
  wikipedia = "Alhambra (solitaire)",
  rules = [[
    The game is played with two packs. Each suit has two foundations: build one up from its Ace, and
    the other down from its King.

    The top card of each of the eight reserves can go to a foundation. It can also go onto the
    waste, if it has the suit of the top card there and is one rank above or below it; King and Ace
    count as neighbours, and an empty waste takes any card.

    Tap the stock to turn one card onto the waste, whose top card can go to a foundation. You may go
    through the stock three times, and cards that you put on the waste come round with the rest.
  ]],
  packs = 2,
  stock = { draw = 1, passes = 3 },
  waste = { build = wrapping(up_or_down_in_suit), space = anything, from = "reserve" },
  reserves = { count = 8, deal = 4 },
  foundations = {
    { count = 4, start = "A", build = up_in_suit },
    { count = 4, start = "K", build = down_in_suit },
  },
}
