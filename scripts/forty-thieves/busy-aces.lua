return variant {
  name = "Busy Aces",
  rules = "As Forty Thieves, but with twelve piles of one card.",
  extends = "forty-thieves",
  tableau = { count = 12, deal = 1 },
}
