return variant {
  name = "FreeCell (Four Piles)",
  rules = "As FreeCell, but with four piles.",
  hidden = true,
  extends = "freecell",
  tableau = { deal = { 13, 13, 13, 13 } },
}
