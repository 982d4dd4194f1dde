return variant {
  name = "Classic Westcliff",
  rules = [[
    As American Westcliff, but the Aces start on the foundations, and there are only seven piles.
  ]],
  extends = "westcliff",
  foundations = { start = "A" },
  tableau = { count = 7 },
}
