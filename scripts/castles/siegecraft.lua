return variant {
  name = "Siegecraft",
  rules = "As Beleaguered Castle, with a cell that holds any one card.",
  extends = "beleaguered-castle",
  cells = { count = 1 },
}
