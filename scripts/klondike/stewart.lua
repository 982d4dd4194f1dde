return variant {
  name = "Stewart",
  rules = "As Martha, but cards move only one at a time.",
  extends = "martha",
  tableau = { move = singles, power = false },
}
