return variant {
  name = "Somerset (Solvitaire)",
  rules = "As Somerset, but you may take a card back from a foundation.",
  hidden = true,
  extends = "somerset",
  foundations = { worry_back = true },
}
