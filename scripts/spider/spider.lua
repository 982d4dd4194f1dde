return variant {
  name = "Spider",
  aka = "Spider Four Suits",
  wikipedia = "Spider (solitaire)",
  rules = [[
    Spider is played with two packs and ten piles. Gather each suit into a run from King down to Ace
    on top of a pile, then move the whole run to the discards. You win when every card is discarded.

    Build down, whatever the suit. Cards move together only if they run down in one suit. Any card
    or such run may fill a space. A face-down card turns up when it is uncovered.

    Tap the stock to deal one card onto every pile. You must fill all spaces first, unless too few
    cards are left to do so.
  ]],
  packs = 2,
  stock = { deal_to = "tableau", spaces = false },
  discards = { suits = "top" },
  tableau = {
    deal = { 6, 6, 6, 6, 5, 5, 5, 5, 5, 5 }, face_up = 1,
    build = down_any, move = down_in_suit, space = anything,
  },
  scores = { Standard = { start = 500, each_move = -1, foundation = 100 } },
}
