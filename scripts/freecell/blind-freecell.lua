return variant {
  name = "Blind FreeCell",
  rules = [[
    As FreeCell, but only the top card of each pile is dealt face up. The others turn up as they are
    uncovered.
  ]],
  extends = "freecell",
  tableau = { face_up = 1 },
}
