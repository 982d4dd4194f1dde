return variant {
  name = "Will o' the Wisp (Solvitaire)",
  rules = [[
    As Will o' the Wisp, but a suit is discarded only when it is a whole pile, and a run of two or
    more cards goes only on a card of its own suit or into a space. The stock may be dealt while
    there are spaces. The tableau is dealt face up.
  ]],
  hidden = true,
  extends = "will-o-the-wisp",
  stock = { spaces = true },
  discards = { suits = "whole pile" },
  tableau = { face_up = false, run_build = down_in_suit },
}
