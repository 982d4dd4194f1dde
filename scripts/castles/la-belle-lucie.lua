return variant {
  name = "La Belle Lucie",
  aka = { "Lovely Lucy", "Midnight Oil" },
  rules = [[
    As The Fan, but an empty pile stays empty. Twice in the game you may tap the stock to have the
    tableau shuffled and dealt again in fans of three.
  ]],
  extends = "fan",
  stock = { redeal = reshuffle(3), redeals = 2 },
  tableau = { space = nothing },
}
