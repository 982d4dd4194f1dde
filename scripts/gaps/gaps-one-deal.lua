return variant {
  name = "Gaps (One Deal)",
  rules = "As Gaps, but with no redeal.",
  extends = "gaps",
  stock = false,
}
