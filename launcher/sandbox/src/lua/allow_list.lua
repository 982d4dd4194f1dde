-- Builds all of standard Lua that a script can reach.
-- Budgets are checked between Lua instructions, so whatever could run for long inside one C
-- function is left out, pays first, or is written again in Lua.

---@type table, table, string?
local natives, metatables, instead_of_random = ...

-- A script can replace the methods of strings, so nothing here calls one.
local math, string, table = math, string, table
local handler_of = metatables.handler_of

---@param from table
---@param names string[]
---@return table
local function pick(from, names)
  local picked = {}
  for _, name in ipairs(names) do picked[name] = from[name] end
  return picked
end

local globals = pick(_G, { "assert", "error", "ipairs", "pcall", "select", "type" })
globals.setmetatable = metatables.set
globals.math = pick(math, {
  "abs", "ceil", "floor", "fmod", "huge", "max", "maxinteger", "min", "mininteger",
  "tointeger", "type",
})
globals.string = pick(string, { "char", "len", "lower", "reverse", "sub", "upper" })
globals.table = pick(table, { "pack" })

-- Less work than this is covered by the instructions around it.
local TRIFLE = 64

---@param work number
---@param bytes? number The size of what is about to be made.
local function spend(work, bytes)
  if (work > TRIFLE or bytes and bytes > TRIFLE) and not natives.spend(work, bytes) then error() end
end

---@param text any
---@return integer
local function length_of(text)
  return type(text) == "string" and #text or 0
end

---@param value any
---@param base? integer
---@return number?
function globals.tonumber(value, base)
  spend(length_of(value) // 4)
  return tonumber(value, base)
end

-- Addresses differ from run to run, and the sign of a NaN from one processor to another.
---@param value any
---@return string
local function plain_text(value)
  local kind = type(value)
  if kind == "number" then return tostring(value ~= value and math.abs(value) or value) end
  if kind == "string" or kind == "boolean" or kind == "nil" then return tostring(value) end
  local handler = handler_of(value, "__tostring")
  if not handler then return metatables.name_of(value) or kind end
  local text = handler(value)
  if type(text) ~= "string" and type(text) ~= "number" then
    error("`__tostring` must return a string")
  end
  return tostring(text)
end
globals.tostring = plain_text

---@param pattern string
---@return string
function globals.string.format(pattern, ...)
  local values, bytes = table.pack(...), 0
  for i = 1, values.n do
    local value = values[i]
    if type(value) ~= "number" then value = plain_text(value) end
    values[i], bytes = value ~= value and math.abs(value) or value, bytes + length_of(value)
  end
  spend(#pattern + bytes // 32, bytes)
  if #pattern > 1000 or string.find(string.gsub(pattern, "%%%%", ""), "%%[-%d]*p") then
    error("that format is not available to scripts", 2)
  end
  return string.format(pattern, table.unpack(values, 1, values.n))
end

---@param text string
---@param first? integer
---@param last? integer
---@return integer ...
function globals.string.byte(text, first, last)
  if last then spend(#string.sub(text, first or 1, last)) end
  return string.byte(text, first, last)
end

---@param text string
---@param count integer
---@param separator? string
---@return string
function globals.string.rep(text, count, separator)
  local each = string.len(text) + string.len(separator or "")
  if each == 0 then return "" end
  spend(count / 4, count * 1.0 * each)
  return string.rep(text, count, separator)
end

---@param list table
---@param first? integer
---@param last? integer
---@return any ...
function globals.table.unpack(list, first, last)
  first, last = first or 1, last or #list
  spend(last * 1.0 - first)
  return table.unpack(list, first, last)
end

---@param list table
---@param separator? string
---@param first? integer
---@param last? integer
---@return string
function globals.table.concat(list, separator, first, last)
  local items, bytes, gap = {}, 0, length_of(separator)
  for i = first or 1, last or #list do
    local item = list[i]
    if type(item) == "string" then
      bytes = bytes + #item
    elseif type(item) ~= "number" then
      error("`table.concat`: no text or number at index " .. i, 2)
    end
    items[#items + 1] = item
  end
  spend(0, bytes + gap * #items)
  return table.concat(items, separator)
end

---@param list table
function globals.table.insert(list, ...)
  local place, value = #list + 1, ...
  if select("#", ...) > 1 then
    place, value = ...
    if place < 1 or place > #list + 1 then error("`table.insert`: position out of bounds", 2) end
    for i = #list, place, -1 do list[i + 1] = list[i] end
  end
  list[place] = value
end

---@param list table
---@param place? integer
---@return any
function globals.table.remove(list, place)
  local length = #list
  place = place or length
  if place < 1 or place > length then return nil end
  local removed = list[place]
  for i = place, length - 1 do list[i] = list[i + 1] end
  list[length] = nil
  return removed
end

---@param from table
---@param first integer
---@param last integer
---@param place integer
---@param to? table
---@return table
function globals.table.move(from, first, last, place, to)
  to = to or from
  local start, stop, step = 0, last - first, 1
  if place > first then start, stop, step = stop, start, -1 end
  for i = start, stop, step do to[place + i] = from[first + i] end
  return to
end

-- An insertion sort, which is stable: Lua's own picks pivots by the clock.
---@param list table
---@param before? fun(a: any, b: any): boolean
function globals.table.sort(list, before)
  before = before or function(a, b) return a < b end
  for i = 2, #list do
    local item, place = list[i], i
    while place > 1 and before(item, list[place - 1]) do
      list[place], place = list[place - 1], place - 1
    end
    list[place] = item
  end
end

-- Numbers in order and then strings, since Lua's own order differs from run to run. So does the
-- number of comparisons that sorting makes, which is why it is paid for in advance.
---@param entries table
---@return fun(): any, any
function globals.pairs(entries)
  local keys, names, bytes = {}, {}, 0
  for key in (handler_of(entries, "__pairs") or pairs)(entries) do
    if type(key) == "string" then
      names[#names + 1], bytes = key, bytes + #key
    elseif type(key) == "number" then
      keys[#keys + 1] = key
    else
      error("`pairs` needs keys that are strings or numbers", 2)
    end
  end
  spend((#keys + #names) * 16 + bytes // 4)
  table.sort(keys)
  table.sort(names)
  table.move(names, 1, #names, #keys + 1, keys)
  local at = 0
  return function()
    at = at + 1
    if keys[at] ~= nil then return keys[at], entries[keys[at]] end
  end
end

for _, library in ipairs({ "math", "string", "table" }) do
  setmetatable(globals[library], {
    __metatable = false,
    __index = function(_, name)
      local hint = name == "random" and instead_of_random and "; " .. instead_of_random or ""
      error("`" .. library .. "." .. plain_text(name) .. "` is not available to scripts" .. hint, 2)
    end,
  })
end
getmetatable("").__index = globals.string

return globals
