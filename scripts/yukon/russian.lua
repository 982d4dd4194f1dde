return variant {
  name = "Russian",
  aka = "Russian Solitaire",
  rules = "As Yukon, but the tableau builds down in suit.",
  extends = "yukon",
  tableau = { build = down_in_suit },
}
