return variant {
  name = "Spiderette (Solvitaire)",
  rules = [[
    As Spiderette, but a suit is discarded only when it is a whole pile, and a run of two or more
    cards goes only on a card of its own suit or into a space. The stock may be dealt while there
    are spaces.
  ]],
  hidden = true,
  extends = "spiderette",
  stock = { spaces = true },
  discards = { suits = "whole pile" },
  tableau = { run_build = down_in_suit },
}
