-- What hands of poker and cribbage are worth.

---@alias PokerHand
---| "pair"
---| "two pairs"
---| "three of a kind"
---| "straight"
---| "flush"
---| "full house"
---| "four of a kind"
---| "straight flush"
---| "royal flush"

-- By how many different pairs can be picked from the hand.
local BY_PAIRS = { "pair", "two pairs", "three of a kind", "full house", [6] = "four of a kind" }
-- Ranks as bits, from the Ace at 1 << 1.
local ACE_HIGH = 1 << 1 | 15 << 10

local function count_pairs(cards)
  local count = 0
  for later = 2, #cards do
    local rank = cards[later].rank
    for earlier = 1, later - 1 do
      if cards[earlier].rank == rank then count = count + 1 end
    end
  end
  return count
end

---Whether all the cards are of one suit.
---@param cards Card[]
---@return boolean
function share_a_suit(cards)
  for i = 2, #cards do
    if cards[i].suit ~= cards[1].suit then return false end
  end
  return true
end

---The best hand of poker in up to five cards. A straight or a flush needs all five. An Ace is
---high or low in a straight, which does not go round.
---@param cards Card[]
---@return PokerHand? hand Nothing if there is not even a pair.
function poker_hand(cards)
  local pairs_held = count_pairs(cards)
  -- With two packs, five cards can share a rank, or a suit as well as a pair.
  local alike = BY_PAIRS[math.min(pairs_held, 6)]
  if #cards < 5 or pairs_held > 3 then return alike end
  local ranks = 0
  for i = 1, 5 do ranks = ranks | 1 << cards[i].rank end
  local straight = ranks == ACE_HIGH or ranks == 31 * (ranks & -ranks)
  if not share_a_suit(cards) then return straight and "straight" or alike end
  return ranks == ACE_HIGH and "royal flush" or straight and "straight flush" or "flush"
end

---Piles whose top cards make hands of poker.
---@class Poker
---@field hands PileNames[] Up to five piles for each hand. A pile may be in several.
---@field points table<PokerHand, integer> What each kind of hand is worth.
---@field flush_draw? integer[] What one to four cards of a suit promise, towards percent complete.

---A `goal` of hands of poker, which is met when no pile of theirs is empty and they have enough
---points. A joker fills its pile, and is no part of a hand.
---@param poker Poker
---@param target integer The points that win.
---@return Goal
function poker_goal(poker, target)
  return function(game)
    local is_counted, places, filled, points = {}, 0, 0, 0
    for _, hand in ipairs(poker.hands) do
      local cards = {}
      for _, pile in ipairs(piles_of(game, hand)) do
        local card = pile:top()
        if card and not card.joker then cards[#cards + 1] = card end
        if not is_counted[pile] then
          is_counted[pile], places, filled = true, places + 1, filled + (card and 1 or 0)
        end
      end
      local promise = poker.flush_draw and share_a_suit(cards) and poker.flush_draw[#cards]
      points = points + (poker.points[poker_hand(cards)] or 0) + (promise or 0)
    end
    return filled + math.min(points, target), places + target
  end
end

-- How many choices from the cards, from one of them onwards, make up a total.
local function count_totals(values, from, total)
  local count = 0
  for i = from, #values do
    local left = total - values[i]
    count = count + (left == 0 and 1 or left > 0 and count_totals(values, i + 1, left) or 0)
  end
  return count
end

local function points_for_runs(held)
  local points, length, ways = 0, 0, 1
  for rank = 1, 14 do
    if held[rank] then
      length, ways = length + 1, ways * held[rank]
    else
      points, length, ways = points + (length >= 3 and length * ways or 0), 0, 1
    end
  end
  return points
end

---What up to four cards score at cribbage: fifteens, pairs, runs, a flush and the Jack of the
---starter's suit. The two points for a Jack as starter belong to no hand, and are left out.
---@param cards Card[]
---@param starter? Card
---@param is_crib? boolean A crib's flush counts only if the starter shares it.
---@return integer
function cribbage_points(cards, starter, is_crib)
  local all, values, held, points = { table.unpack(cards) }, {}, {}, 0
  all[#all + 1] = starter
  for i, card in ipairs(all) do
    local rank = card.rank
    values[i], held[rank] = math.min(rank, 10), (held[rank] or 0) + 1
    if rank == 11 and starter and i < #all and card.suit == starter.suit then
      points = points + 1
    end
  end
  if #cards == 4 and share_a_suit(cards) then
    points = points + (starter and starter.suit == cards[1].suit and 5 or is_crib and 0 or 4)
  end
  return points + 2 * count_totals(values, 1, 15) + 2 * count_pairs(all) + points_for_runs(held)
end

-- Each line of a square: its label, and the numbers of its places.
local function lines_of(size, diagonals)
  local lines = {}
  local function add(label, first, step)
    local line = { label = label }
    for i = 1, size do line[i] = first + (i - 1) * step end
    lines[#lines + 1] = line
  end
  for n = 1, size do
    add("Row " .. n, (n - 1) * size + 1, 1)
    add("Column " .. n, n, size)
  end
  if diagonals then
    add("Falling diagonal", 1, size + 1)
    add("Rising diagonal", size, size - 1)
  end
  return lines
end

---A line's points and name. A third number is what an unfinished line promises, which counts only
---towards percent complete.
---@alias Worth fun(cards: Card[], game: Game): integer, string?, integer?

---The `score`, `show` and `goal` of a game whose tableau is a square of one-card places, in which
---every row and column is a hand. A full square wins if it has enough points.
---@param size integer The places in a row.
---@param target integer The points that win.
---@param worth Worth
---@param options? { diagonals?: boolean, extra?: fun(game: Game): integer } Other points.
---@return { score: function, show: table<string, function>, goal: function }
function square_of_hands(size, target, worth, options)
  options = options or {}
  local lines = lines_of(size, options.diagonals)
  local function value(line, game)
    local places, cards = game.tableau, {}
    for i = 1, size do cards[#cards + 1] = places[line[i]][1] end
    return worth(cards, game)
  end
  local function add_up(game)
    local total, promised = options.extra and options.extra(game) or 0, 0
    for _, line in ipairs(lines) do
      local points, _, promise = value(line, game)
      total, promised = total + points, promised + (promise or 0)
    end
    return total, promised
  end
  local show = { ["To win"] = function() return target end }
  for _, line in ipairs(lines) do
    show[line.label] = function(game)
      local points, name = value(line, game)
      return name and name .. ": " .. points or points
    end
  end
  local function goal(game)
    local total, promised = add_up(game)
    return count_cards(game.tableau) + math.min(total + promised, target), size * size + target
  end
  return { score = function(game) return (add_up(game)) end, show = show, goal = goal }
end

---The same for a square of five hands of poker each way, whose goal runs without Lua.
---@param target integer The points that win.
---@param points table<PokerHand, integer>
---@param options? { diagonals?: boolean, flush_draw?: integer[] }
---@return { score: function, show: table<string, function>, goal: function }
function poker_square(target, points, options)
  options = options or {}
  local square = square_of_hands(5, target, function(cards)
    local hand = poker_hand(cards)
    return points[hand] or 0, hand
  end, { diagonals = options.diagonals })
  local hands = {}
  for n, line in ipairs(lines_of(5, options.diagonals)) do
    hands[n] = {}
    for i, place in ipairs(line) do hands[n][i] = "t" .. place end
  end
  local poker = { hands = hands, points = points, flush_draw = options.flush_draw }
  square.goal = poker_goal(poker, target)
  return square
end
