return variant {
  name = "Storehouse",
  aka = { "Thirteen Up", "Provisions" },
  rules = [[
    As Canfield, but the four Twos start the foundations, which end on the Aces. The tableau builds
    down in suit. Move the top card or the whole pile, and nothing in between. A tap on the stock
    turns one card, and you go through the stock three times at most.
  ]],
  extends = "canfield",
  base = false,
  stock = { draw = 1, passes = 3 },
  foundations = { start = "2" },
  tableau = { build = wrapping(down_in_suit), move = top_or_all },
}
