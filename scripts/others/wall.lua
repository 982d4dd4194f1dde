-- The tableau runs from the top: the throne, three high guards, four low guards, and then the wall,
-- whose rows hold 8 and 7 cards in turn.
local THRONE, HIGH, LOW, WALL, LAST = 1, 2, 5, 9, 53
local TIERS = { HIGH, LOW, WALL, 17, 24, 32, 39, 47, LAST + 1 }

-- A wall card's place in its two rows: from 0 to 7 in the longer, and from 8 to 14 in the shorter.
local function column(n) return (n - WALL) % 15 end

local function openings(n)
  if n == THRONE or n > LAST - 7 then return nil end
  local by, left, right = {}, n ~= HIGH and n ~= LOW, n ~= LOW - 1 and n ~= WALL - 1
  if n < LOW then
    by = { n + 3, n + 4 }
  elseif n < WALL then
    by = { 2 * n - 1, 2 * n }
  else
    left, right = column(n) ~= 0 and column(n) ~= 8, column(n) ~= 7 and column(n) ~= 14
    if column(n) ~= 0 then by[#by + 1] = n + 7 end
    if column(n) ~= 7 then by[#by + 1] = n + 8 end
  end
  if left then by[#by + 1] = n - 1 end
  if right then by[#by + 1] = n + 1 end
  return by
end

local function total(cards)
  local sum = 0
  for _, card in ipairs(cards) do sum = sum + card.rank end
  return sum
end

local function strength(game, n)
  local sum = total(game:tableau_pile(n))
  if n < WALL + 8 then return sum end
  local left, right = column(n) == 0 and 15 or 8, column(n) == 7 and 15 or 7
  return sum + total(game:tableau_pile(n - left)) + total(game:tableau_pile(n - right))
end

local function is_open(piles, n)
  if n == THRONE then return #piles[HIGH] + #piles[HIGH + 1] + #piles[HIGH + 2] == 0 end
  for _, other in ipairs(openings(n) or {}) do
    if #piles[other] == 0 then return true end
  end
  return n > LAST - 7
end

local function attack(game, move)
  local piles, force = move.piles, 0
  local target, needed = piles[1], strength(game, piles[1].number) + 1
  for n = 2, #piles do force = force + piles[n][1].rank end
  if force < needed and target[1].face_up then
    return false, "That attack needs a total of " .. needed
  end
  local spent = gather({ table.unpack(piles, 2) })
  if force >= needed then table.move(gather({ target }), 1, 3, #spent + 1, spent) end
  for i, card in ipairs(target) do target[i] = card:turned(true) end
  for _, card in ipairs(spent) do game.discards[1]:put(card:turned(true)) end
end

local function deal(game)
  local cards, sizes = {}, { 0, 2, 2, 2, 3, 3, 3, 3 }
  for _, card in ipairs(gather({ game.pack })) do
    local royal = card.rank == 13 and card.suit == "spades"
    table.insert(royal and game.tableau[THRONE] or cards, card:turned(true))
  end
  for n = HIGH, LAST do
    local face_up = n < LOW or n >= WALL
    for _ = 1, sizes[n] or 1 do game.tableau[n]:put(table.remove(cards):turned(face_up)) end
  end
  for _, place in ipairs(game.cells) do place:put(table.remove(cards)) end
  lay_out(cards, { game.pack }, #cards)
end

local names = { "throne" }
for n = HIGH, LAST do
  names[n] = n < LOW and "high guards" or n < WALL and "low guards" or "wall"
end

local function show_strength(game, n)
  local card = game.tableau[n][1]
  if not (card and is_open(game.tableau, n)) then return nil end
  return card.face_up and strength(game, n) or "?"
end

local function hand_total(game)
  return total(game.cells[1]) + total(game.cells[2]) + total(game.cells[3])
end

return variant {
  name = "Wall",
  rules = [[
    Break through the wall and the guards behind it, and take the throne: the two Kings of spades.

    Choose cards from your hand, and then an open target whose strength their ranks beat. They and
    the target are removed. Each open target shows its strength.

    Tap the stock to throw your hand away for three new cards. An empty hand is filled for you. You
    go through the stock once.

    A card of the wall is as strong as its own rank and those of the two cards that touch it in the
    row above. At the end of a long row, the card two rows above stands in for the missing one. A
    guard, or the throne, is as strong as all its cards.

    The bottom row of the wall is open. Any other card or guard opens when one beside it, or one
    that it touches in the row below, has gone. The throne opens when all three high guards have.

    The low guards lie face down. An attack that is too weak for one costs you its cards, and turns
    the guard face up.
  ]],
  packs = 2,
  stock = {
    on_tap = steps {
      { refuse = "The stock is empty", when = { empty = "stock" } },
      { deal = "discard", from = "cell", rounds = 3 },
      { deal = "cell" },
    },
  },
  tableau = {
    count = LAST, turn_up = "never", freed_by = openings, name = names, show = show_strength,
    covered_by = function(n) return n == THRONE and { HIGH, HIGH + 1, HIGH + 2 } or nil end,
  },
  cells = { count = 3, space = nothing, name = "hand" },
  remove = {
    from = "tableau", count = 1, with = { from = "cell", count = { 1, 3 } }, on_choose = attack,
    reason = "Choose cards from your hand, and one target",
  },
  on_deal = deal,
  after_move = steps { { deal = "cell", when = { empty = "cell" } } },
  show = { Hand = hand_total },
  -- One step for each row that has been breached, for each high guard and for the throne, less a
  -- little for each card that has been spent.
  goal = function(game)
    local done = 0
    local function is_taken(n) return #game:tableau_pile(n) == 0 end
    local function is_breached(tier)
      for n = TIERS[tier], TIERS[tier + 1] - 1 do
        if is_taken(n) then return true end
      end
    end
    while done < #TIERS - 2 and is_breached(#TIERS - 1 - done) do done = done + 1 end
    for n = THRONE, LOW - 1 do done = done + (is_taken(n) and 1 or 0) end
    local spent = math.max(39 - #game.stock - count_cards(game.cells), 0)
    return is_taken(THRONE) and 132 or math.max(12 * done - spent, 0), 132
  end,
}
