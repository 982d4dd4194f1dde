-- flower-garden.lua
return variant {
  name = "Flower Garden",
  rules = [[
    Build the four foundations up in suit, from Ace to King.

    Six flower beds of six cards are dealt face up. Build them down, whatever the suit, one card at
    a time. Any card may fill an empty bed.

    The other sixteen cards are the bouquet, and any of them can be played at any time.
  ]],
  foundations = { build = up_in_suit },
  tableau = { count = 6, deal = 6, build = down_any, move = singles, space = anything },
  reserves = { count = 16, deal = 1 },
}
