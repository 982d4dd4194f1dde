local CENTRE = 13

-- The pile whose turn it is has one card more than it has at rest.
local function turn(game, move)
  local pile = move.from
  if #pile ~= (pile.number == CENTRE and 4 or 5) then
    return false, "Tap the pile that the last card went under, or the centre to begin"
  elseif pile:top().face_up then
    return false, "The fourth King has stopped the clock"
  end
  local card = pile:take()
  table.insert(game.tableau[card.rank], 1, card:turned(true))
end

return variant {
  name = "Clock",
  aka = { "Clock Patience", "Sundial", "Travellers" },
  wikipedia = "Clock Patience",
  rules = [[
    Twelve piles lie at the hours of a clock, with Aces at one, Jacks at eleven and Queens at
    twelve. The pile in the centre belongs to the Kings.

    Tap the centre to turn up its top card, which goes face up under the pile of its rank. Then tap
    that pile, and so on. The game stops at the fourth King, and you win if no card is face down by
    then. There are no choices: it is all luck.
  ]],
  tableau = { count = 13, deal = 4, face_up = 0, turn_up = "never", take = false, on_tap = turn },
  goal = function(game)
    local turned = 0
    for _, card in ipairs(gather(game.tableau)) do
      if card.face_up then turned = turned + 1 end
    end
    return turned, 52
  end,
}
