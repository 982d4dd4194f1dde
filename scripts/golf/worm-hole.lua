return variant {
  name = "Worm Hole",
  rules = "As Black Hole, with a cell that holds any one card until it can go to the hole.",
  extends = "black-hole",
  cells = { count = 1 },
}
