return variant {
  name = "Delta Star",
  rules = "As Alpha Star, but cards move one at a time.",
  extends = "alpha-star",
  tableau = { move = singles },
}
