return variant {
  name = "British Canister",
  rules = [[
    As American Canister, but cards move one at a time, and only a King may fill a space. Hardly any
    deal can be won.
  ]],
  extends = "american-canister",
  tableau = { move = singles, space = king },
}
