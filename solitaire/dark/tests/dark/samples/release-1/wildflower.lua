-- wildflower.lua
local function same_stem(below, card)
  return card.suit == below.suit and card.rank == below.rank - 1
end

return variant {
  name = "Wildflower",
  rules = "As Flower Garden, but cards that run down in one suit move as one.",
  extends = "flower-garden",
  tableau = { move = same_stem },
}
