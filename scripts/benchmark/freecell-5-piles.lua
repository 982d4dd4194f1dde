return variant {
  name = "FreeCell (Five Piles)",
  rules = "As FreeCell, but with five piles.",
  hidden = true,
  extends = "freecell",
  tableau = { deal = { 11, 11, 10, 10, 10 } },
}
