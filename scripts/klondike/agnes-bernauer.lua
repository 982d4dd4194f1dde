return variant {
  name = "Agnes Bernauer",
  wikipedia = "Agnes (card game)",
  rules = [[
    The card dealt to the first foundation sets the base rank. Start each foundation with that rank,
    and build it up in suit, going round from King to Ace, until it holds thirteen cards.

    On the tableau, build down in alternating colours, with a King on an Ace. A run built that way
    moves as one. Only the rank just below the base may start an empty pile. A face-down card turns
    up when it is uncovered.

    The top card of each of the seven reserves can be played. Tap the stock to deal one card onto
    each reserve; nothing else refills them.
  ]],
  base = "dealt",
  stock = { deal_to = "reserve" },
  reserves = { count = 7, deal = 1 },
  foundations = { build = wrapping(up_in_suit) },
  tableau = {
    deal = { 1, 2, 3, 4, 5, 6, 7 }, face_up = 1,
    build = wrapping(down_alternating), move = runs, space = below_base,
  },
}
