return variant {
  name = "Whitehead",
  wikipedia = "Klondike (solitaire)",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    The tableau is dealt face up. Build it down in the same colour, red on red and black on black.
    Cards move together only if they run down in one suit. Any card or such run may fill a space.

    Tap the stock to turn one card onto the waste, whose top card can be played. You go through the
    stock only once.
  ]],
  stock = { draw = 1, passes = 1 },
  foundations = { build = up_in_suit },
  tableau = {
    deal = { 1, 2, 3, 4, 5, 6, 7 },
    build = down_in_colour, move = down_in_suit, space = anything,
  },
}
