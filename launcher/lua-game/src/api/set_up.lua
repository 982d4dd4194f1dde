-- Makes the tables of a game's API. Rust then puts its functions in them.

---@type table
local environment = ...
local globals, undefined = environment.globals, environment.undefined

---@param fields table
---@return string[]
local function names_in(fields)
  local names = {}
  for name in pairs(fields) do names[#names + 1] = name end
  table.sort(names)
  return names
end

-- The tables that each run fills, once the files have been loaded.
local of_a_run = { figures = true, pointer = true, run = true, settings = true, store = true }

-- A misspelt field is an error, where Lua would give nil. Only the store takes new ones.
for _, name in ipairs({
  "colour", "draw", "figures", "input", "pointer", "run", "settings", "sound", "store",
}) do
  local function refuse(fields, key)
    if of_a_run[name] and rawget(globals.run, "tick") == nil then
      error("`" .. name .. "` is not ready until `game.start`", 3)
    elseif name == "pointer" and next(fields) == nil then
      error("`pointer` needs `pointer = true` in the game", 3)
    elseif name ~= "store" then
      error("in `" .. name .. "`, " .. undefined(key, names_in(fields)), 3)
    end
  end
  globals[name] = setmetatable({}, {
    __metatable = false,
    __index = function(fields, key) refuse(fields, key) end,
    __newindex = function(fields, key, value)
      refuse(fields, key)
      rawset(fields, key, value)
    end,
  })
end
globals.math.pi, globals.math.tau = math.pi, 2 * math.pi

return globals
