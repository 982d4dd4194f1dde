return variant {
  name = "Mrs Mop (Solvitaire)",
  rules = [[
    As Mrs Mop, but a suit is discarded only when it is a whole pile, and a run of two or more cards
    goes only on a card of its own suit or into a space.
  ]],
  hidden = true,
  extends = "mrs-mop",
  discards = { suits = "whole pile" },
  tableau = { run_build = down_in_suit },
}
