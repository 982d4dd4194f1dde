return variant {
  name = "Will o' the Wisp",
  rules = "As Spiderette, but each pile starts with three cards.",
  extends = "spiderette",
  tableau = { count = 7, deal = 3 },
}
