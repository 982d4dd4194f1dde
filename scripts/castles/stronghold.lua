return variant {
  name = "Stronghold",
  rules = "As Streets and Alleys, with a cell that holds any one card.",
  extends = "streets-and-alleys",
  cells = { count = 1 },
}
