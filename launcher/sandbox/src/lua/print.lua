-- `print`, which shows what is in a table.

---@type table, table, table
local natives, metatables, globals = ...

local plain_text = globals.tostring
local MOST_ITEMS, MOST_DEPTH, MOST_BYTES = 60, 3, 1000

---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  if type(value) ~= "table" or metatables.handler_of(value, "__tostring") then
    local text = string.sub(plain_text(value), 1, MOST_BYTES)
    return depth > 1 and type(value) == "string" and '"' .. text .. '"' or text
  end
  local name = metatables.name_of(value)
  if name or depth > MOST_DEPTH then return name or "{ … }" end
  local items, names = {}, {}
  for i = 1, math.min(rawlen(value), MOST_ITEMS) do items[i] = show(rawget(value, i), depth + 1) end
  for key in next, value do
    if type(key) == "string" then names[#names + 1] = key end
  end
  natives.spend(#names * 16)
  table.sort(names)
  for i = 1, math.min(#names, MOST_ITEMS - #items) do
    items[#items + 1] = show(names[i], 1) .. " = " .. show(rawget(value, names[i]), depth + 1)
  end
  if rawlen(value) + #names > MOST_ITEMS then items[#items + 1] = "…" end
  if #items == 0 then return "{}" end
  return string.sub("{ " .. table.concat(items, ", ") .. " }", 1, MOST_BYTES)
end

function globals.print(...)
  local values = table.pack(...)
  for i = 1, values.n do values[i] = show(values[i], 1) end
  natives.spend(100)
  natives.print(string.sub(table.concat(values, "  ", 1, values.n), 1, MOST_BYTES))
end
