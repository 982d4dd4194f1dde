-- A game of patience. It plays as it stands: change a line, save, and see it change on the table.
--   parlour play solitaire my-game     plays it
--   parlour solitaire check my-game    tests it
return variant {
  name = "My Game",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    On the tableau, build down in alternating colours. A run built that way moves as one, and any
    card may fill a space. Tap the stock to turn a card; you may go through it three times.
  ]],

  -- A tap turns `draw` cards onto the waste. `passes` may be `unlimited`.
  stock = { draw = 1, passes = 3 },

  -- There is one for each suit. Add `start = "A"` to begin with the Aces in place.
  foundations = { build = up_in_suit },

  tableau = {
    deal = { 2, 3, 4, 5, 6, 7 }, -- the size of each pile; the cards left over are the stock
    face_up = 2, -- how many top cards show
    build = down_alternating, -- or down_in_suit, down_any, or a function of two cards
    move = runs, -- or singles, stacks
    space = anything, -- or king, nothing, or a function of one card
  },
}
