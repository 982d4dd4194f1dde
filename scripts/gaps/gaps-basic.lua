local function row(suit) return { count = 13, space = only(2, suit), follows = up_in_suit } end

return variant {
  name = "Gaps (Basic Variant)",
  rules = [[
    As Gaps (One Deal), but each row must be built in its own suit: from the top, clubs, diamonds,
    hearts and spades.
  ]],
  extends = "gaps-one-deal",
  tableau = { row("clubs"), row("diamonds"), row("hearts"), row("spades") },
}
