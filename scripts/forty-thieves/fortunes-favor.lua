return variant {
  name = "Fortune's Favor",
  wikipedia = "Fortune's Favor",
  rules = [[
    As Congress, but with one pack, whose Aces start the four foundations. There are twelve piles,
    and they build down in suit.
  ]],
  extends = "congress",
  packs = 1,
  foundations = { start = "A" },
  tableau = { count = 12, build = down_in_suit },
}
