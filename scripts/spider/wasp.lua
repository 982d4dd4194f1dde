return variant {
  name = "Wasp",
  rules = "As Scorpion, but any card may start an empty pile.",
  extends = "scorpion",
  tableau = { space = anything },
}
