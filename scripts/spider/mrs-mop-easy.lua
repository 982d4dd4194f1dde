return variant {
  name = "Mrs Mop Easy",
  rules = "As Mrs Mop, with three cells that each hold any one card.",
  extends = "mrs-mop",
  cells = { count = 3 },
}
