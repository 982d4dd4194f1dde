return variant {
  name = "Cruel",
  wikipedia = "Cruel (solitaire)",
  rules = [[
    The Aces start the four foundations. Build them up in suit to the Kings.

    Build the twelve piles down in suit, one card at a time. An empty pile stays empty.

    Tap the stock to redeal, as often as you like. The piles are gathered from left to right and
    laid out again in fours, without a shuffle.
  ]],
  stock = { redeal = regather(4) },
  foundations = { start = "A", build = up_in_suit },
  tableau = { count = 12, deal = 4, build = down_in_suit, space = nothing },
}
