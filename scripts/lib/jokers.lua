-- Jokers that stay wild, and jokers that are resolved by their first build.

---@param card Card
---@return boolean
local function is_blank(card)
  return card.joker and not card.rank
end

---A space or a discard that takes only a joker.
---@type SpaceRule
function joker(card)
  return card.joker, "Only a joker can go there"
end

---The same space, but closed to a joker that stands for the right card.
---@param rule SpaceRule
---@return SpaceRule
function no_joker(rule)
  return function(card, base)
    if card.joker then return false, "A joker cannot go there" end
    return rule(card, base)
  end
end

---The same space, but open to a blank joker too.
---@param rule SpaceRule
---@return SpaceRule
function or_blank_joker(rule)
  return function(card, base)
    if is_blank(card) then return true end
    return rule(card, base)
  end
end

---The same rule, but a joker goes on any card and any card on a joker.
---@param rule BuildRule
---@return BuildRule
function wild(rule)
  return function(below, card, base)
    if below.joker or card.joker then return true end
    return rule(below, card, base)
  end
end

---A rule that builds down in alternating colours, where a blank joker stands for the card that
---would fit. It goes with `after_move = resolve_jokers`.
---@type BuildRule
function down_alternating_with_jokers(below, card)
  if is_blank(below) and is_blank(card) then return false, "A blank joker cannot go on another" end
  if is_blank(card) then return below.rank > 1, "Nothing can go on an Ace" end
  if is_blank(below) then return card.rank < 13, "A King cannot go on a joker" end
  return down_alternating(below, card)
end

---An `after_move` that gives a blank joker the rank and colour that its first build calls for.
---@type Action
function resolve_jokers(_, move)
  local pile, height = move.to, #move.to - move.count
  if pile.kind ~= "tableau" or move.count == 0 or height == 0 then return end
  local below, card = pile[height], pile[height + 1]
  local other_colour = { red = "black", black = "red" }
  if is_blank(card) then
    pile[height + 1] = card:resolved(below.rank - 1, other_colour[below.colour])
  elseif is_blank(below) then
    pile[height] = below:resolved(card.rank + 1, other_colour[card.colour])
  end
end
