return variant {
  name = "FreeCell (Seven Piles)",
  rules = "As FreeCell, but with seven piles.",
  hidden = true,
  extends = "freecell",
  tableau = { deal = { 8, 8, 8, 7, 7, 7, 7 } },
}
