return variant {
  name = "Mrs Mop",
  wikipedia = "Mrs. Mop",
  rules = "As Simple Simon, but with two packs, dealt into thirteen piles of eight.",
  extends = "simple-simon",
  packs = 2,
  tableau = { count = 13, deal = 8 },
}
