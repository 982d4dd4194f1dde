return variant {
  name = "Red and Black",
  rules = "As Forty Thieves, but there are eight piles, which build down in alternating colours.",
  extends = "forty-thieves",
  tableau = { count = 8, build = down_alternating },
}
