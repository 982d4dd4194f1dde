return variant {
  name = "Streets",
  rules = "As Forty Thieves, but the tableau builds down in alternating colours.",
  extends = "forty-thieves",
  tableau = { build = down_alternating },
}
