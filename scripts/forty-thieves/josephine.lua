return variant {
  name = "Josephine",
  aka = "Forty Bandits",
  rules = "As Forty Thieves, but a run that is built down in suit moves as one.",
  extends = "forty-thieves",
  tableau = { move = runs },
}
