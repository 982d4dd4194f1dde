local function unless_space_open(game, move)
  if move.from.kind ~= "tableau" then return true end
  for _, pile in ipairs(game.tableau) do
    if #pile == 0 then return false, "Fill the space from the waste first" end
  end
  return true
end

return variant {
  name = "Canfield (Whole Pile)",
  rules = [[
    As Canfield, but only a whole pile moves to another. When the reserve is gone, a space takes
    only the top card of the waste, and no pile may move while a space is open.
  ]],
  hidden = true,
  extends = "canfield",
  tableau = { move = whole_pile, space_from = "waste", allow = unless_space_open },
}
