return variant {
  name = "Rainbow",
  aka = "Rainbow Canfield",
  rules = [[
    As Canfield, but the tableau builds down whatever the suit, on the base rank too. Move the top
    card or the whole pile, and nothing in between. A tap on the stock turns one card, and you go
    through the stock only once.
  ]],
  extends = "canfield",
  stock = { draw = 1, passes = 1 },
  tableau = { build = wrapping(down_any), move = top_or_all },
}
