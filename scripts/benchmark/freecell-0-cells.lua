return variant {
  name = "FreeCell (No Cells)",
  rules = "As FreeCell, but with no cells.",
  hidden = true,
  extends = "freecell",
  cells = false,
}
