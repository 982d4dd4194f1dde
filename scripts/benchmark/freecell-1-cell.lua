return variant {
  name = "FreeCell (One Cell)",
  rules = "As FreeCell, but with one cell.",
  hidden = true,
  extends = "freecell",
  cells = { count = 1 },
}
