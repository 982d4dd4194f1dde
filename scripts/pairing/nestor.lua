-- A card whose rank the pile holds already goes under the pack. Fails if no card is left that fits.
local function deal_piles(pack, piles)
  for _, pile in ipairs(piles) do
    local misses = 0
    while #pile < 6 do
      if misses == #pack then return false end
      if holds_rank(pile, pack:top().rank) then
        table.insert(pack, 1, pack:take())
        misses = misses + 1
      else
        pile:put(pack:take())
        misses = 0
      end
    end
  end
  return true
end

return variant {
  name = "Nestor",
  wikipedia = "Nestor (solitaire)",
  rules = [[
    Remove every card, in pairs of the same rank. To make a pair, put one card on the other.

    You can use the top card of each pile, and any of the four reserve cards. No pile is dealt two
    cards of one rank.
  ]],
  tableau = { count = 8 },
  reserves = { count = 4 },
  pair = same_rank,
  on_deal = function(game)
    while not deal_piles(game.pack, game.tableau) do
      lay_out(gather(game.tableau), { game.pack }, unlimited)
      game:shuffle(game.pack)
    end
    lay_out(gather({ game.pack }), game.reserves, 1)
  end,
}
