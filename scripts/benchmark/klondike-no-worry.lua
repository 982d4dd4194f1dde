return variant {
  name = "Klondike (No Worrying Back)",
  rules = "As Klondike, but a card never leaves a foundation.",
  hidden = true,
  extends = "klondike",
  foundations = { worry_back = false },
}
