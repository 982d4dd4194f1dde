return variant {
  name = "Trigon",
  rules = "As Klondike, but the tableau builds down in suit, and a card never leaves a foundation.",
  extends = "klondike",
  foundations = { worry_back = false },
  tableau = { build = down_in_suit },
}
