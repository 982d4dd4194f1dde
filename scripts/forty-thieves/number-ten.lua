return variant {
  name = "Number Ten",
  rules = [[
    As Forty Thieves, but the tableau builds down in alternating colours, and a run built that way
    moves as one. The bottom two cards of each pile are face down until they are uncovered.
  ]],
  extends = "forty-thieves",
  tableau = { face_down = 2, build = down_alternating, move = runs },
}
