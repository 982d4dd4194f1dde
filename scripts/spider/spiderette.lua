return variant {
  name = "Spiderette",
  rules = [[
    As Spider, but with one pack and seven piles, of one to seven cards. The last deal from the
    stock reaches only the first three piles.
  ]],
  extends = "spider",
  packs = 1,
  tableau = { deal = { 1, 2, 3, 4, 5, 6, 7 } },
}
