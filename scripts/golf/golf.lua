return variant {
  name = "Golf",
  wikipedia = "Golf (patience)",
  rules = [[
    Clear the seven piles by playing their top cards to the hole. It takes a card one rank above or
    below its own top card, of any suit. Only a Two goes on an Ace, and only a Queen on a King.
    Cards never move between piles.

    Tap the stock to deal its next card onto the hole, whether it fits or not. You go through the
    stock only once.
  ]],
  stock = { deal_to = "foundation" },
  foundations = { count = 1, deal = 1, build = up_or_down, limit = unlimited },
  tableau = { count = 7, deal = 5 },
  goal = "tableau",
}
