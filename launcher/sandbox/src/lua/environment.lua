-- Each script's own globals. A name that is not defined is an error, where Lua would read nil and
-- silently drop the key that it was meant for.

---@type table, table, table, string?
local natives, metatables, globals, instead_of_late_globals = ...

local plain_text = globals.tostring

local withheld = {}
for _, name in ipairs({
  "_G", "collectgarbage", "coroutine", "debug", "dofile", "getmetatable", "io", "load", "loadfile",
  "next", "os", "package", "rawequal", "rawget", "rawlen", "rawset", "utf8", "warn", "xpcall",
}) do withheld[name] = true end

local environment = { globals = globals }

---@param name any
---@param known string[]
---@return string name, string suggestion
function environment.suggest(name, known)
  return natives.suggest(string.sub(plain_text(name), 1, 200), known)
end

---@param name any
---@param known string[]
---@return string
function environment.undefined(name, known)
  return string.format("`%s` is not defined%s", environment.suggest(name, known))
end

---@param namer fun(value: any): string?
function environment.name_values(namer)
  metatables.name_of = namer
end

---@param value any
function environment.on_error(value)
  natives.note_error(type(value) == "table" and metatables.name_of(value) or value)
end

-- The globals that each script has set, and what the scripts that are now loading share.
local own_globals, loading = {}, { frozen = false }

-- Says that a script, and all that it required, has returned.
function environment.freeze()
  loading.frozen, loading = instead_of_late_globals ~= nil, { frozen = false }
end

---@param number integer
---@param name string
---@param value any
function environment.define(number, name, value)
  if own_globals[number][name] == nil then own_globals[number][name] = value end
end

---@param number? integer
---@return table
function environment.new(number)
  local own, state = {}, loading
  if number then own_globals[number] = own end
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
      error(environment.undefined(name, known), 2)
    end,
    __newindex = function(_, name, value)
      if state.frozen then
        error("`" .. plain_text(name) .. "` is set during play; " .. instead_of_late_globals, 2)
      end
      own[name] = value
    end,
  })
end

-- What each required script returned, by its chunk's name.
local required, UNFINISHED = {}, {}

---@param name string
---@return any
function globals.require(name)
  if type(name) ~= "string" or #name > 200 then error("`require` needs a name in quotes", 2) end
  local chunk, text = natives.find(name)
  if not chunk then error(text, 2) end
  if required[chunk] == UNFINISHED then
    error("`" .. name .. "` requires itself, or has failed before", 2)
  elseif required[chunk] == nil then
    required[chunk] = UNFINISHED
    local run, fault = load(text, chunk, "t", environment.new())
    if not run then error(fault, 0) end
    local returned = run()
    required[chunk] = returned == nil or returned
  end
  return required[chunk]
end

return environment
