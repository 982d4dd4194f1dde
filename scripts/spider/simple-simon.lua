return variant {
  name = "Simple Simon",
  wikipedia = "Simple Simon (solitaire)",
  rules = [[
    Every card is dealt face up, into ten piles. Gather each suit into a run from King down to Ace
    on top of a pile, then move the whole run to the discards. You win when every card is discarded.

    Build down, whatever the suit. Cards move together only if they run down in one suit. Any card
    or such run may fill a space.
  ]],
  discards = { suits = "top" },
  tableau = {
    deal = { 8, 8, 8, 7, 6, 5, 4, 3, 2, 1 },
    build = down_any, move = down_in_suit, space = anything,
  },
}
