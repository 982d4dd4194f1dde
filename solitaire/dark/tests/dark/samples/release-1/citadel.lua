-- citadel.lua
local function home_for(card, foundations)
  for _, foundation in ipairs(foundations) do
    if up_in_suit(foundation:top(), card) then return foundation end
  end
end

return variant {
  name = "Citadel",
  rules = "As Beleaguered Castle, but a card that fits a foundation goes there as it is dealt.",
  extends = "beleaguered-castle",
  tableau = { deal = 0 },
  on_deal = function(game)
    for place = 0, 47 do
      local card = game.pack:take()
      local pile = home_for(card, game.foundations) or game.tableau[place % 8 + 1]
      pile:put(card)
    end
  end,
}
