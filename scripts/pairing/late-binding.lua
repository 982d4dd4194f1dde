return variant {
  name = "Late-Binding Solitaire",
  rules = "As Accordion, but with only eighteen cards, taken at random from the pack.",
  extends = "accordion",
  cards = 18,
  tableau = { count = 18 },
}
