return variant {
  name = "Rank and File",
  aka = "Dress Parade",
  rules = [[
    As Forty Thieves, but the tableau builds down in alternating colours, and a run built that way
    moves as one. The bottom three cards of each pile are face down until they are uncovered.
  ]],
  extends = "forty-thieves",
  tableau = { face_down = 3, build = down_alternating, move = runs },
}
