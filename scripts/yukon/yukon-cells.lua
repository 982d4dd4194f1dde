return variant {
  name = "Yukon Cells",
  rules = "As Yukon, with two cells that each hold any one card.",
  extends = "yukon",
  cells = { count = 2 },
}
