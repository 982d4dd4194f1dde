-- Rules of one card, for `space`.

local NAMES = {
  "an Ace", "a Two", "a Three", "a Four", "a Five", "a Six", "a Seven", "an Eight", "a Nine",
  "a Ten", "a Jack", "a Queen", "a King",
}

---A rank in words, for reasons: "an Ace".
---@param number integer
---@return string
function a_rank(number)
  return NAMES[number] or error("a rank is a whole number from 1 to 13", 2)
end

---The rank so many above another, going round from King to Ace.
---@param number integer
---@param steps integer Negative to go down.
---@return integer
function rank_plus(number, steps)
  return (number + steps - 1) % 13 + 1
end

---Accepts every card, as a `space` or a `build`.
---@return boolean
function anything()
  return true
end

---Accepts no card, as a `space` or a `build`.
---@return boolean, string
function nothing()
  return false, "Nothing can go there"
end

---A space that takes one rank, and one suit if that is given.
---@param number integer
---@param suit? Suit
---@return SpaceRule
function only(number, suit)
  local name = a_rank(number) .. (suit and " of " .. suit or "")
  local reason = "Only " .. name .. " can start this pile"
  return function(card)
    return card.rank == number and (not suit or card.suit == suit), reason
  end
end

---A space that takes only an Ace.
ace = only(1)

---A space that takes only a King.
king = only(13)

---A space that takes only the base rank.
---@type SpaceRule
function base_rank(card, base)
  if not base then return false, "There is no base rank" end
  return only(base)(card)
end

---A space that takes only the rank just below the base.
---@type SpaceRule
function below_base(card, base)
  if not base then return false, "There is no base rank" end
  return only(rank_plus(base, -1))(card)
end
