return variant {
  name = "Thieves",
  rules = [[
    As Golf, with two jokers in the pack. A joker goes on any card in the hole, and any card goes on
    a joker.
  ]],
  extends = "golf",
  jokers = 2,
  foundations = { build = wild(up_or_down) },
}
