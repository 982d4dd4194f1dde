return variant {
  name = "Spider Two Suits",
  rules = "As Spider, but the cards are all spades and hearts, four times over.",
  extends = "spider",
  suits = { "spades", "hearts", "spades", "hearts" },
}
