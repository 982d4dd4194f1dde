return variant {
  name = "Selective Canfield",
  rules = [[
    As Canfield, but you choose the base rank: your first move must put one of the four tableau
    cards on a foundation. Between piles you may move the top card or the whole pile, and nothing in
    between.
  ]],
  extends = "canfield",
  base = "tableau",
  tableau = { move = top_or_all },
}
