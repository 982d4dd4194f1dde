-- Metatables for scripts. Lua itself never sees one: every object gets the same stand-in, which
-- looks each event up in the script's table when it happens. So a `__mode`, `__gc` or `__name` that
-- is added later does nothing, and a chain of `__index` or `__call` is counted link by link.

local error, rawget, rawlen, rawset, setmetatable, type =
  error, rawget, rawlen, rawset, setmetatable, type

---@type table<table, table>
local metatable_of = setmetatable({}, { __mode = "k" })

---@param object any
---@param event string
---@return any
local function handler_of(object, event)
  local metatable = metatable_of[object]
  return metatable and rawget(metatable, event)
end

local stand_in = {}

function stand_in.__index(object, key)
  local handler = rawget(metatable_of[object], "__index")
  if handler == nil then return nil end
  if type(handler) == "function" then return handler(object, key) end
  return handler[key]
end

function stand_in.__newindex(object, key, value)
  local handler = rawget(metatable_of[object], "__newindex")
  if type(handler) == "function" then return handler(object, key, value) end
  if handler == nil then rawset(object, key, value) else handler[key] = value end
end

function stand_in.__len(object)
  return (handler_of(object, "__len") or rawlen)(object, object)
end

function stand_in.__eq(a, b)
  local handler = handler_of(a, "__eq") or handler_of(b, "__eq")
  return handler and handler(a, b)
end

function stand_in.__le(a, b)
  local handler = handler_of(a, "__le") or handler_of(b, "__le")
  if handler then return handler(a, b) end
  return not (b < a) -- luacheck: ignore 581 (this is what Lua does where there is only `__lt`)
end

for event, verb in pairs({ __call = "call", __close = "close" }) do
  stand_in[event] = function(object, ...)
    local handler = handler_of(object, event) or error("attempt to " .. verb .. " a table value")
    return handler(object, ...)
  end
end

for verb, events in pairs({
  ["perform arithmetic on"] = {
    "__add", "__sub", "__mul", "__div", "__mod", "__pow", "__unm", "__idiv",
  },
  ["perform bitwise operation on"] = { "__band", "__bor", "__bxor", "__shl", "__shr", "__bnot" },
  concatenate = { "__concat" },
  compare = { "__lt" },
}) do
  for _, event in ipairs(events) do
    stand_in[event] = function(a, b)
      local handler = handler_of(a, event) or handler_of(b, event)
        or error("attempt to " .. verb .. " a table value")
      return handler(a, b)
    end
  end
end

---@param object table
---@param metatable? table
---@return table
local function set(object, metatable)
  if metatable ~= nil and type(metatable) ~= "table" then
    error("`setmetatable` needs a table or nil as the metatable", 2)
  elseif metatable and (rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil) then
    error("`__gc` and `__mode` are not available to scripts", 2)
  elseif handler_of(object, "__metatable") ~= nil then
    error("cannot change a protected metatable", 2)
  end
  setmetatable(object, metatable and stand_in)
  metatable_of[object] = metatable
  return object
end

-- `name_of` is replaced by a program that has names for its own tables.
return { set = set, handler_of = handler_of, name_of = function(_) return nil end }
