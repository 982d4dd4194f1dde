return variant {
  name = "Martha",
  wikipedia = "Martha (solitaire)",
  rules = [[
    The Aces start the four foundations. Build them up in suit to the Kings.

    In each of the twelve piles, every other card is face down, and turns up when it is uncovered.
    Build down in alternating colours. A run built that way moves as one, but a space takes only a
    single card, of any rank.
  ]],
  foundations = { start = "A", build = up_in_suit },
  tableau = {
    count = 12, deal = 4,
    face_down = function(row) return row % 2 == 1 end,
    build = down_alternating, move = runs, space = anything,
    run_space = function() return false, "A space takes only a single card" end,
  },
}
