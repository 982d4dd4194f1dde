local POINTS = {
  pair = 1, ["two pairs"] = 3, ["three of a kind"] = 6, straight = 12, flush = 5,
  ["full house"] = 10, ["four of a kind"] = 16, ["straight flush"] = 30, ["royal flush"] = 30,
}

local square = poker_square(120, POINTS, { diagonals = true })

return variant {
  name = "Poker Shuffle",
  extends = "poker-squares",
  rules = [[
    As Poker Squares, but you may rearrange the square as often as you like, and need 120 points.
    Few deals have that many in them, so play for your best score.

    Move a card to an empty place, or put it on another card to swap the two.

    The two diagonals count as well, and the hands have other values. A pair is worth 1, two pairs
    3, a flush 5, three of a kind 6, a full house 10, a straight 12, four of a kind 16 and any
    straight flush 30.
  ]],
  introduction = [[
    Lay out 25 cards so that the rows, columns and diagonals make good poker hands. You need 120
    points.

    Tap an empty place to put the stock's top card there.

    Put one card on another to swap them, as often as you like.
  ]],
  tableau = { take = true, swap = true },
  score = square.score, show = square.show, goal = square.goal,
}
