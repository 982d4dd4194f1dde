return variant {
  name = "Fore Cell (Same Suit)",
  rules = "As Fore Cell, but the tableau builds down in suit.",
  hidden = true,
  extends = "fore-cell",
  tableau = { build = down_in_suit },
}
