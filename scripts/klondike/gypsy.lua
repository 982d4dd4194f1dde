return variant {
  name = "Gypsy",
  rules = "As Easthaven, but with two packs, eight foundations and eight piles.",
  extends = "easthaven",
  packs = 2,
  tableau = { count = 8 },
}
