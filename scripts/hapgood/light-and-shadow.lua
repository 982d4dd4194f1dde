return variant {
  name = "Light and Shadow",
  rules = [[
    The game is played with two packs, whose Aces start the eight foundations. Build them up to the
    Kings in alternating colours. They take cards only from the four auxiliaries, the upper row of
    piles.

    Build the auxiliaries down in alternating colours, one card at a time, with cards from each
    other, from the waste and from the four rivals below them. An empty auxiliary takes only a
    rival, and an empty place among the rivals takes only the top card of the waste.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  packs = 2,
  stock = { draw = 1, passes = 1 },
  foundations = { start = "A", build = up_alternating, from = "tableau" },
  tableau = {
    count = 4, deal = 1,
    build = down_alternating, space = anything, space_from = "cell",
  },
  cells = { count = 4, deal = 1, from = "waste" },
}
