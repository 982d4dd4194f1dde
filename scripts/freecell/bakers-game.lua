return variant {
  name = "Baker's Game",
  wikipedia = "Baker's Game",
  rules = "As FreeCell, but the tableau builds down in suit.",
  extends = "freecell",
  tableau = { build = down_in_suit },
}
