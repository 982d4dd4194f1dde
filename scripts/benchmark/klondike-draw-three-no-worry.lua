return variant {
  name = "Klondike Draw Three (No Worrying Back)",
  rules = "As Klondike Draw Three, but a card never leaves a foundation.",
  hidden = true,
  extends = "klondike-draw-three",
  foundations = { worry_back = false },
}
