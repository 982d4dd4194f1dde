return variant {
  name = "Black Hole",
  wikipedia = "Black Hole (solitaire)",
  rules = [[
    Play every card to the hole, which starts with the Ace of spades. It takes a card one rank above
    or below its own top card, of any suit, and King and Ace count as neighbours. Only the top card
    of each of the seventeen fans can be played, and cards never move between fans.
  ]],
  foundations = { count = 1, start = "AS", build = wrapping(up_or_down), limit = unlimited },
  tableau = { count = 17, deal = 3 },
}
