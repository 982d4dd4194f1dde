return variant {
  name = "FreeCell (Two Cells)",
  rules = "As FreeCell, but with two cells.",
  hidden = true,
  extends = "freecell",
  cells = { count = 2 },
}
