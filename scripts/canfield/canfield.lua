local down_and_round = wrapping(down_alternating)

return variant {
  name = "Canfield",
  aka = { "Demon", "Demon Patience" },
  wikipedia = "Canfield (solitaire)",
  rules = [[
    The card dealt to the first foundation sets the base rank. Start each foundation with that rank,
    and build it up in suit, going round from King to Ace, until it holds thirteen cards.

    On the tableau, build down in alternating colours, with a King on an Ace, but put nothing on a
    card of the base rank. A run built that way moves as one, whole or in part.

    The top card of the reserve can be played, and fills a space at once. When the reserve is gone,
    any card or run may fill a space.

    Tap the stock to turn three cards onto the waste, whose top card can be played. You may go
    through the stock as often as you like.
  ]],
  base = "dealt",
  stock = { draw = 3 },
  reserves = { deal = 13, face_up = 1 },
  foundations = { build = wrapping(up_in_suit) },
  tableau = {
    count = 4, deal = 1,
    build = function(below, card, base)
      if below.rank == base then return false, "Nothing can go on a card of the base rank" end
      return down_and_round(below, card)
    end,
    move = runs, space = anything, refill = "reserve",
  },
}
