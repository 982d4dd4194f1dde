return variant {
  name = "Streets and Alleys",
  rules = [[
    As Beleaguered Castle, but the Aces are dealt with the rest, and the foundations start empty.
  ]],
  extends = "beleaguered-castle",
  foundations = { start = false },
  tableau = { deal = { 7, 7, 7, 7, 6, 6, 6, 6 } },
}
