return variant {
  name = "Usk Relaxed",
  rules = "As Usk, but any card or run may fill a space.",
  extends = "usk",
  tableau = { space = anything },
}
