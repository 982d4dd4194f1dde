return variant {
  name = "FreeCell (Six Piles)",
  rules = "As FreeCell, but with six piles.",
  hidden = true,
  extends = "freecell",
  tableau = { deal = { 9, 9, 9, 9, 8, 8 } },
}
