-- Builds all that a script can reach, from an allow-list.
-- Budgets are checked between Lua instructions, so whatever could loop for long inside one C
-- function is either left out or written again in Lua.

---@type fun(): boolean, fun(name: string, known: string[]): string
local is_spent, undefined = ...

---@param from table
---@param names string[]
---@return table
local function pick(from, names)
  local picked = {}
  for _, name in ipairs(names) do picked[name] = from[name] end
  return picked
end

local globals = pick(_G, { "assert", "error", "ipairs", "select", "tonumber", "type" })
globals.math = pick(math, {
  "abs", "ceil", "floor", "fmod", "huge", "max", "maxinteger", "min", "mininteger",
  "tointeger", "type",
})
globals.string = pick(string, { "byte", "char", "len", "lower", "reverse", "sub", "upper" })
globals.table = pick(table, { "pack", "unpack" })

-- Addresses differ from run to run.
---@param value any
---@return string
function globals.tostring(value)
  local text = tostring(value)
  return text:sub(#type(value) + 1, #type(value) + 4) == ": 0x" and type(value) or text
end

---@param pattern string
---@return string
function globals.string.format(pattern, ...)
  local values = table.pack(...)
  for i = 1, values.n do
    if type(values[i]) ~= "number" then values[i] = globals.tostring(values[i]) end
  end
  if #pattern > 1000 or string.find(string.gsub(pattern, "%%%%", ""), "%%[-%d]*p") then
    error("that format is not available to scripts", 2)
  end
  return string.format(pattern, table.unpack(values, 1, values.n))
end

---@param text string
---@param count integer
---@param separator? string
---@return string
function globals.string.rep(text, count, separator)
  if text == "" and (separator or "") == "" then return "" end
  return string.rep(text, count, separator)
end

---@param list table
---@param separator? string
---@param first? integer
---@param last? integer
---@return string
function globals.table.concat(list, separator, first, last)
  local items = {}
  for i = first or 1, last or #list do
    items[#items + 1] = list[i] or error("`table.concat`: nothing at index " .. i, 2)
  end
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

---@param a string|number
---@param b string|number
---@return boolean
local function key_order(a, b)
  if type(a) ~= type(b) then return type(a) == "number" end
  return a < b
end

-- In sorted order, since Lua's own differs from run to run.
---@param entries table
---@return fun(): any, any
function globals.pairs(entries)
  local keys, at = {}, 0
  for key in pairs(entries) do
    if type(key) ~= "string" and type(key) ~= "number" then
      error("`pairs` needs keys that are strings or numbers", 2)
    end
    keys[#keys + 1] = key
  end
  table.sort(keys, key_order)
  return function()
    at = at + 1
    if keys[at] ~= nil then return keys[at], entries[keys[at]] end
  end
end

---@param ok boolean
---@return boolean, any ...
local function unless_over_budget(ok, ...)
  if not ok and (is_spent() or ... == "not enough memory") then error((...), 0) end
  return ok, ...
end

---@return boolean, any ...
function globals.pcall(...)
  return unless_over_budget(pcall(...))
end

---@param object table
---@param metatable? table
---@return table
function globals.setmetatable(object, metatable)
  if metatable and (rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil) then
    error("`__gc` and `__mode` are not available to scripts", 2)
  end
  return setmetatable(object, metatable)
end

local withheld = {}
for _, name in ipairs({
  "_G", "collectgarbage", "coroutine", "debug", "dofile", "getmetatable", "io", "load", "loadfile",
  "next", "os", "package", "print", "rawequal", "rawget", "rawlen", "rawset", "require", "utf8",
  "warn", "xpcall",
}) do withheld[name] = true end

for _, library in ipairs({ "math", "string", "table" }) do
  setmetatable(globals[library], {
    __metatable = false,
    __index = function(_, name)
      local hint = name == "random" and "; use `game:shuffle`" or ""
      error("`" .. library .. "." .. tostring(name) .. "` is not available to scripts" .. hint, 2)
    end,
  })
end
getmetatable("").__index = globals.string

local sandbox = { globals = globals }

-- One script's globals. A name that is not defined is an error, where Lua would read nil and
-- silently drop the key that it was meant for.
---@return table
function sandbox.environment()
  local own, frozen = {}, false
  sandbox.freeze = function() frozen = true end
  return setmetatable({}, {
    __metatable = false,
    __index = function(_, name)
      local value = own[name]
      if value == nil then value = globals[name] end
      if value ~= nil then return value end
      if withheld[name] then error("`" .. name .. "` is not available to scripts", 2) end
      local known = {}
      for key in pairs(globals) do known[#known + 1] = key end
      table.sort(known)
      error(undefined(tostring(name), known), 2)
    end,
    __newindex = function(_, name, value)
      if frozen then
        local advice = "use `local`, or `game.variables` to keep it"
        error("`" .. tostring(name) .. "` is set during play; " .. advice, 2)
      end
      own[name] = value
    end,
  })
end

return sandbox
