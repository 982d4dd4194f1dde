return variant {
  name = "Maria",
  rules = "As Forty Thieves, but there are nine piles, which build down in alternating colours.",
  extends = "forty-thieves",
  tableau = { count = 9, build = down_alternating },
}
