local sizes = { 8, 8, 8, 7, 6, 5, 4, 3, 2, 1 }

return variant {
  name = "Usk",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Every card is dealt face up, into ten piles. Build them down in alternating colours. A run built
    that way moves as one, and only a King may start an empty pile.

    Once in the game you may tap the stock to redeal. The piles are gathered from left to right and
    laid out again without a shuffle, each filled to its first size before the next is begun.
  ]],
  stock = { redeal = regather(sizes), redeals = 1 },
  foundations = { build = up_in_suit },
  tableau = { deal = sizes, build = down_alternating, move = runs, space = king },
}
