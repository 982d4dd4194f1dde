return variant {
  name = "FreeCell (Three Cells)",
  rules = "As FreeCell, but with three cells.",
  hidden = true,
  extends = "freecell",
  cells = { count = 3 },
}
