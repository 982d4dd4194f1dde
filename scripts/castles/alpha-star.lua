return variant {
  name = "Alpha Star",
  rules = [[
    The Aces start the four foundations. Build them up in suit to the Kings.

    The other cards are dealt face up, into twelve piles. Build them down in suit. A run built that
    way moves as one, and any card or run may fill a space.
  ]],
  foundations = { start = "A", build = up_in_suit },
  tableau = { count = 12, deal = 4, build = down_in_suit, move = runs, space = anything },
}
