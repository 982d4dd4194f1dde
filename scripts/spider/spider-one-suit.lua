return variant {
  name = "Spider One Suit",
  rules = "As Spider, but the cards are all spades, eight times over.",
  extends = "spider",
  suits = { "spades", "spades", "spades", "spades" },
}
