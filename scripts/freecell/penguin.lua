return variant {
  name = "Penguin",
  wikipedia = "Penguin (solitaire)",
  rules = [[
    The card at the bottom of the first pile, the beak, sets the base rank. The other three cards of
    that rank start foundations, and the beak starts the fourth once you free it. Build each
    foundation up in suit, going round from King to Ace, until it holds thirteen cards.

    On the tableau, build down in suit, with a King on an Ace. A run built that way moves as one,
    however long. Only the rank just below the base may start an empty pile. Each of the seven cells
    holds any one card.
  ]],
  base = "dealt",
  cells = { count = 7 },
  foundations = { build = wrapping(up_in_suit) },
  tableau = { count = 7, build = wrapping(down_in_suit), move = runs, space = below_base },
  on_deal = function(game)
    local beak, laid, started = game.pack:top(), 0, 0
    while #game.pack > 0 do
      local card = game.pack:take()
      if card.rank == beak.rank and card ~= beak then
        started = started + 1
        game.foundations[started]:put(card)
      else
        game.tableau[laid % 7 + 1]:put(card)
        laid = laid + 1
      end
    end
  end,
}
