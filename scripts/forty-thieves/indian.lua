return variant {
  name = "Indian",
  rules = [[
    As Forty Thieves, but a tableau card takes the next lower rank in any suit except its own. Each
    pile has three cards, and the bottom one is face down until it is uncovered.
  ]],
  extends = "forty-thieves",
  tableau = { deal = 3, face_down = 1, build = down_other_suit },
}
