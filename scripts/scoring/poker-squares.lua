local POINTS = {
  pair = 2, ["two pairs"] = 5, ["three of a kind"] = 10, straight = 15, flush = 20,
  ["full house"] = 25, ["four of a kind"] = 50, ["straight flush"] = 75, ["royal flush"] = 100,
}

local square = poker_square(100, POINTS, { flush_draw = { 0, 3, 7, 12 } })

return variant {
  name = "Poker Squares",
  aka = { "Poker Solitaire", "Poker" },
  wikipedia = "Poker Squares",
  rules = [[
    Lay out 25 cards in a square so that its five rows and five columns make good poker hands. You
    win with 100 points.

    Tap an empty place to put the stock's top card there. Once it is down, it stays.

    Each line scores for its best hand. A pair is worth 2, two pairs 5, three of a kind 10, a
    straight 15, a flush 20, a full house 25, four of a kind 50, a straight flush 75 and a royal
    flush 100. The order within a line does not matter. An Ace may begin or end a straight, but
    not lie in the middle of one.
  ]],
  stock = { open = true },
  tableau = { count = 25, space = anything, limit = 1, take = false, name = "the square" },
  score = square.score, show = square.show, goal = square.goal,
}
