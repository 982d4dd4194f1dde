-- Turns packed positions into the cards and piles that scripts see, and back.
-- A packed position is 8 bytes of state, a byte for each pile's end, and a byte for each card.

-- `shuffled_order(deal, shuffle, length)` gives a list's new order.
local sandbox, shuffled_order = ...
local library, undefined = sandbox.globals, sandbox.undefined
local plain_text = library.tostring

local byte, char, unpack = string.byte, string.char, table.unpack
local STATE, FACE_DOWN, JOKER, FACES = 8, 128, 52, 79
local SUITS = { "clubs", "diamonds", "hearts", "spades" }
local COLOURS = { "black", "red", "red", "black" }
local KINDS = { "tableau", "foundation", "cell", "reserve", "stock", "waste", "discard" }
local FIELD_NAMES = { "tableau", "foundations", "cells", "reserves", "stock", "waste", "discards" }
local FIELDS = {}
for kind, field in ipairs(FIELD_NAMES) do FIELDS[field] = kind end
local SINGLE = { stock = true, waste = true }

local bridge = { library = library }

-- In the order of `Standard`.
local standard_rules = {
  library.nothing, library.anything, library.ace, library.base_rank, library.up_in_suit,
  library.wrapping(library.up_in_suit),
}

-- What the library made each of its hooks from, so that the engine can run them without Lua.
local recipes, is_loading = {}, true
for _, maker in ipairs({ "needs", "steps", "sorted", "poker_goal" }) do
  local make = library[maker]
  library[maker] = function(given, number)
    local hook = make(given, number)
    if is_loading then recipes[hook] = { maker, given, number } end
    return hook
  end
end

---@return string? maker, any given, any number
function bridge.recipe(hook)
  return unpack(recipes[hook] or {}, 1, 3)
end

---@type table<integer, Card>, table<Card, integer>
local cards, bits_of = {}, {}
local card_methods = {}

---@param usage string
local function needs_colon(usage)
  error("write this with a colon, as in `" .. usage .. "`", 3)
end

-- Lets a card, a pile or a move be joined to a text.
---@return string
local function join(a, b)
  return plain_text(a) .. plain_text(b)
end

function card_methods:turned(face_up)
  if not bits_of[self] then needs_colon("card:turned(true)") end
  return cards[bits_of[self] % FACE_DOWN + (face_up and 0 or FACE_DOWN)]
end

function card_methods:resolved(rank, colour)
  if not bits_of[self] then needs_colon("card:resolved(rank, colour)") end
  if not self.joker or math.type(rank) ~= "integer" or rank < 1 or rank > 13 then
    error("only a joker can be resolved, and only to a rank from 1 to 13", 2)
  end
  return cards[JOKER + 1 + (rank - 1) * 2 + (colour == "red" and 1 or 0)]:turned(self.face_up)
end

local function refuse_change()
  error("a card cannot be changed; put `card:turned(...)` in its place", 2)
end

-- Makes a misspelt field an error, where Lua would read nil and a rule would quietly never hold.
---@param known string[]
---@return fun(object: table, name: any)
local function only_fields(known)
  local may_be_nil = {}
  for _, name in ipairs(known) do may_be_nil[name] = true end
  return function(_, name)
    if not may_be_nil[name] then error(undefined(name, known), 0) end
  end
end

local fields_metatable = {
  __index = only_fields({
    "rank", "suit", "colour", "color", "joker", "face_up", "turned", "resolved",
  }),
}

-- Equal cards are one read-only object, made when it is first needed.
setmetatable(cards, {
  __index = function(_, bits)
    local face = bits % FACE_DOWN
    local fields = { face_up = bits < FACE_DOWN, joker = face >= JOKER }
    setmetatable(fields, fields_metatable)
    if face < JOKER then
      fields.rank = face // 4 + 1
      fields.suit, fields.colour = SUITS[face % 4 + 1], COLOURS[face % 4 + 1]
    elseif face > JOKER then
      fields.rank, fields.colour = (face - JOKER - 1) // 2 + 1, COLOURS[(face - JOKER - 1) % 2 + 1]
    end
    fields.color = fields.colour
    fields.turned, fields.resolved = card_methods.turned, card_methods.resolved
    local card = setmetatable({}, {
      __index = fields, __newindex = refuse_change, __concat = join, __metatable = false,
    })
    cards[bits], bits_of[card] = card, bits
    return card
  end,
})

local pile_methods = {}
local pile_metatable = { __index = pile_methods, __concat = join }

function pile_methods:top()
  if not self then needs_colon("pile:top()") end
  return self[#self]
end

function pile_methods:take()
  if not self then needs_colon("pile:take()") end
  local card = self[#self]
  self[#self] = nil
  return card
end

function pile_methods:put(card)
  if not bits_of[card] then
    if bits_of[self] then needs_colon("pile:put(card)") end
    error("`put` needs a card, not " .. type(card), 2)
  end
  self[#self + 1] = card
end

-- The variant's shape: each kind's first slot, each slot's kind, and the variables' names.
local first_slot, kind_at, slot_count, variable_names = {}, {}, 0, {}
-- For each variable: its least and most values, its first bit, and how many bits it has.
local variable_places = {}

---@param counts integer[]
---@param names string[]
---@param places integer[][]
function bridge.declare_shape(counts, names, places)
  slot_count, variable_names, variable_places, is_loading = 0, names, places, false
  for kind, count in ipairs(counts) do
    first_slot[kind] = slot_count
    for slot = slot_count, slot_count + count - 1 do kind_at[slot] = kind end
    slot_count = slot_count + count
  end
  first_slot[#counts + 1] = slot_count
  -- No hook pays for being the first to see a card.
  for face = 0, FACES - 1 do cards[face]:turned(false) end
end

-- The call in progress. Piles are unpacked only when the hook looks at them.
local packed, unpacked, deal_number, shuffles, from_slot, to_slot, chosen_slots
-- A bit for each slot that has been unpacked, in two words.
local low_slots_read, high_slots_read

---@param slot integer From 0. The slot after the last holds the undealt pack.
---@return integer first, integer last
local function span(slot)
  local offset = STATE + slot_count
  local first = offset + 1 + (slot == 0 and 0 or byte(packed, STATE + slot))
  return first, slot == slot_count and #packed or offset + byte(packed, STATE + slot + 1)
end

-- A pile is made whole, since a table that grows costs several times as much.
---@param slot integer
---@param first integer
---@param last integer
---@return Pile
local function unpack_pile(slot, first, last)
  local kind = kind_at[slot]
  local name, number, pile = KINDS[kind], kind and slot - first_slot[kind] + 1
  if first == last then
    pile = { kind = name, number = number, cards[byte(packed, first)] }
  else
    pile = { kind = name, number = number, byte(packed, first, last) }
    for i = 1, #pile do pile[i] = cards[pile[i]] end
  end
  low_slots_read, high_slots_read = low_slots_read | 1 << slot, high_slots_read | 1 << slot - 64
  unpacked[slot] = setmetatable(pile, pile_metatable)
  return pile
end

---@param slot integer
---@return Pile
local function pile_at(slot)
  return unpacked[slot] or unpack_pile(slot, span(slot))
end

---@param kind integer
---@return Pile[]
local function piles_of_kind(kind)
  local before, offset = first_slot[kind] - 1, STATE + slot_count
  -- Each pile takes the place of its end.
  local piles = { byte(packed, STATE + before + 2, STATE + first_slot[kind + 1]) }
  local first = span(before + 1)
  for i = 1, #piles do
    local last = offset + piles[i]
    piles[i], first = unpacked[before + i] or unpack_pile(before + i, first, last), last + 1
  end
  return piles
end

---@param list any[]
---@return any[]
local function shuffle(_, list)
  if not list then needs_colon("game:shuffle(list)") end
  local length, copy = #list, {}
  if length > 1000 then error("a list to shuffle holds at most 1,000 items", 2) end
  shuffles = (shuffles + 1) % 65536
  for i, place in ipairs(shuffled_order(deal_number, shuffles, math.max(length, 0))) do
    copy[i] = list[place]
  end
  return table.move(copy, 1, #copy, 1, list)
end

---@param number integer
---@return Pile?
local function tableau_pile(game, number)
  if not number then needs_colon("game:tableau_pile(number)") end
  -- A hook may have changed that list.
  local piles = rawget(game, "tableau")
  if piles then return piles[number] end
  local slot = math.tointeger(number)
  return slot and slot >= 1 and kind_at[slot - 1] == 1 and pile_at(slot - 1) or nil
end

local missing_game_field = only_fields({
  "tableau", "foundations", "cells", "reserves", "stock", "waste", "discards", "pack", "base",
  "redeals_left", "variables", "shuffle", "tableau_pile",
})

local game_metatable = {
  __index = function(game, field)
    local kind = FIELDS[field]
    if not kind then return missing_game_field(game, field) end
    local piles = piles_of_kind(kind)
    if SINGLE[field] then piles = piles[1] end
    game[field] = piles
    return piles
  end,
}

local missing_move_field = only_fields({
  "kind", "from", "to", "count", "card", "tapped", "depth", "piles", "option",
})

local move_metatable = {
  __concat = join,
  __index = function(move, field)
    if field == "from" then return pile_at(from_slot) end
    if field == "to" then return pile_at(to_slot) end
    if field == "piles" then
      local piles = {}
      for i, slot in ipairs(chosen_slots or { from_slot, to_slot }) do piles[i] = pile_at(slot) end
      return piles
    end
    return missing_move_field(move, field)
  end,
}

---@param slot integer
---@param depth integer 1 for the top card.
---@return Card?
local function card_at(slot, depth)
  local first, last = span(slot)
  if depth >= 1 and depth <= last - first + 1 then return cards[byte(packed, last - depth + 1)] end
end

-- Only `check` uses these: what the last hook was given, and an error for a misspelt variable.
local given
local undeclared_variables = {
  __index = function(_, name) error(undefined(name, variable_names), 2) end,
}

---@param position string
---@return table<string, integer>
local function read_variables(position)
  local variables, bits = {}, string.unpack("<I4", position, 5)
  for i, place in ipairs(variable_places) do
    variables[variable_names[i]] = place[1] + (bits >> place[3] & (1 << place[4]) - 1)
  end
  return variables
end

---@param made boolean Whether the cards of the move have moved already.
---@param number integer The place of the deepest card that moves, or the number of a choice.
---@return Move
local function open_move(made, tapped, count, kind, number)
  local move = setmetatable({ kind = kind, count = count }, move_metatable)
  if kind == "choice" then
    move.option = number
  elseif kind == "carry" then
    move.depth, move.card = number, made and card_at(to_slot, count) or nil
    if not made then move.card = card_at(from_slot, number) end
  elseif kind == "tap" then
    move.tapped = card_at(from_slot, tapped)
  elseif not made then
    local pile = pile_at(from_slot)
    move.card = pile[kind == "swap" and 1 or #pile]
  end
  return move
end

---@return Game game, Move? move
local function open(made, tapped, position, deal, redeals_left, dealing, from, to, count, ...)
  local auditing, kind, number, chosen = ...
  local base, _, low, high = byte(position, 1, 4)
  packed, unpacked, deal_number, shuffles = position, {}, deal, low + high * 256
  from_slot, to_slot, chosen_slots, low_slots_read, high_slots_read = from, to, chosen, 0, 0
  local variables = read_variables(position)
  local game = setmetatable({
    base = base > 0 and base or nil,
    redeals_left = redeals_left or math.huge,
    variables = variables,
    pack = dealing and pile_at(slot_count) or nil,
    shuffle = shuffle,
    tableau_pile = tableau_pile,
  }, game_metatable)
  local move = from and open_move(made, tapped, count, kind, number)
  if auditing then
    setmetatable(variables, undeclared_variables)
    given = { game = game, move = move, base = game.base, redeals_left = game.redeals_left }
    given.variables, given.of_move = read_variables(position), {}
    for field, value in next, move or {} do given.of_move[field] = value end
  end
  return game, move
end

-- A hook may have put a new list in the place of a pile.
---@param game Game
local function adopt_piles(game)
  for kind, field in ipairs(FIELD_NAMES) do
    local piles = rawget(game, field)
    if piles then
      if SINGLE[field] then piles = { piles } end
      for slot = first_slot[kind], first_slot[kind + 1] - 1 do
        unpacked[slot] = piles[slot - first_slot[kind] + 1] or {}
      end
    end
  end
  unpacked[slot_count] = unpacked[slot_count] and (game.pack or {})
end

---@param game Game
---@return string # The state, then the slot, height and cards of each pile that was unpacked.
local function close(game)
  local bits = 0
  for i, name in ipairs(variable_names) do
    local value = math.tointeger(game.variables[name])
    local least, most, shift = unpack(variable_places[i])
    if not value or value < least or value > most then
      error("the variable `" .. name .. "` must stay a whole number from " .. least
        .. " to " .. most)
    end
    bits = bits | value - least << shift
  end
  local bytes = { byte(string.pack("<xxI2I4", shuffles, bits), 1, STATE) }
  adopt_piles(game)
  local length = #bytes
  for slot, pile in next, unpacked do
    local height = #pile
    if height > 255 then error("a hook doubles cards") end
    bytes[length + 1], bytes[length + 2] = slot, height
    length = length + 2
    for i = 1, height do
      bytes[length + i] = bits_of[pile[i]] or error("a pile holds something that is not a card")
    end
    length = length + height
  end
  return char(unpack(bytes))
end

---@param reason any
---@return string?
local function text(reason)
  return type(reason) == "string" and reason or nil
end

---@return boolean allowed, string? reason, integer low_slots_read, integer high_slots_read
function bridge.ask(hook, ...)
  local game, move = open(false, ...)
  local allowed, reason = hook(game, move)
  return allowed and true or false, text(reason), low_slots_read, high_slots_read
end

---@return string? outcome, string? reason
function bridge.act(hook, ...)
  local game, move = open(true, ...)
  local done, reason = hook(game, move)
  if done == false then return nil, text(reason) end
  return close(game)
end

---@return integer done, integer total
function bridge.progress(hook, ...)
  local done, total = hook((open(false, ...)))
  if type(done) ~= "number" then return done and 1 or 0, 1 end
  done, total = math.tointeger(done), math.tointeger(total or 0)
  if not done or not total or done < 0 or total < 1 or total > 1000000 then
    error("`goal` must return true or false, or two whole numbers: the part done and the total")
  end
  return math.min(done, total), total
end

---@return integer
function bridge.score(hook, ...)
  local score = hook((open(false, ...)))
  return type(score) == "number" and math.tointeger(score)
    or error("`score` must return a whole number")
end

---@return string?
function bridge.readout(hook, pile, ...)
  local shown = hook(open(false, 0, ...), pile > 0 and pile or nil)
  if type(shown) == "number" then shown = math.tointeger(shown) or shown end
  return shown and plain_text(shown) or nil
end

function bridge.evaluate(hook, number)
  return (hook(number))
end

---@param faces integer[]
---@return string # Two bytes for each yes: the face below, and the face.
function bridge.tabulate(rule, two_cards, faces, base)
  local accepted, list = {}, {}
  base = base > 0 and base or nil
  for i, face in ipairs(faces) do list[i] = cards[face] end
  for i, card in ipairs(list) do
    if two_cards then
      for j = 1, #list do
        if rule(list[j], card, base) then accepted[#accepted + 1] = char(faces[j], faces[i]) end
      end
    elseif rule(card, base) then
      accepted[#accepted + 1] = char(0, faces[i])
    end
  end
  return table.concat(accepted)
end

---@return string?
function bridge.reason(rule, below, face, base)
  base = base > 0 and base or nil
  local answer = below and { rule(cards[below], cards[face], base) } or { rule(cards[face], base) }
  return text(answer[2])
end

---@return boolean
function bridge.fails_without_cards(rule)
  return not pcall(rule)
end

---@return boolean
function bridge.holds(hook, a, b)
  return hook(a, b) and true or false
end

---@return integer[]
function bridge.numbers(hook, number)
  local numbers = hook(number) or {}
  local count = type(numbers) == "table" and #numbers
  if not count or count > 128 then error("it must return a list of pile numbers") end
  return table.move(numbers, 1, count, 1, {})
end

-- What `inspect.lua` may see.
local view = {
  bits_of = bits_of, pile_at = pile_at, field_names = FIELD_NAMES,
  kinds = { [pile_metatable] = "pile", [move_metatable] = "move", [game_metatable] = "game" },
  last_call = function() return given, packed, unpacked, variable_names, slot_count end,
}

return bridge, standard_rules, view
