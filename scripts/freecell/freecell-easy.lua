return variant {
  name = "FreeCell Easy",
  rules = [[
    As FreeCell, but the Aces start on the foundations, and each King starts at the bottom of its
    pile.
  ]],
  extends = "freecell",
  foundations = { start = "A" },
  tableau = { count = 8, deal = 6 },
  on_deal = sink_kings,
}
