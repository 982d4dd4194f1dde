return variant {
  name = "Limited",
  rules = "As Forty Thieves, but with twelve piles of three cards.",
  extends = "forty-thieves",
  tableau = { count = 12, deal = 3 },
}
