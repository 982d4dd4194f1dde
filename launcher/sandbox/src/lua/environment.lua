-- Each script's own globals. A name that is not defined is an error, where Lua would read nil and
-- silently drop the key that it was meant for.

---@type table, fun(name: string, known: string[]): string, string?
local globals, word_undefined, instead_of_late_globals = ...

local plain_text = globals.tostring

local withheld = {}
for _, name in ipairs({
  "_G", "collectgarbage", "coroutine", "debug", "dofile", "getmetatable", "io", "load", "loadfile",
  "next", "os", "package", "print", "rawequal", "rawget", "rawlen", "rawset", "require", "utf8",
  "warn", "xpcall",
}) do withheld[name] = true end

local environment = { globals = globals }

---@param name any
---@param known string[]
---@return string
function environment.undefined(name, known)
  return word_undefined(string.sub(plain_text(name), 1, 200), known)
end

-- `environment.freeze()` then says that the script has returned.
---@return table
function environment.new()
  local own, frozen = {}, false
  environment.freeze = function() frozen = instead_of_late_globals ~= nil end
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
      if frozen then
        error("`" .. plain_text(name) .. "` is set during play; " .. instead_of_late_globals, 2)
      end
      own[name] = value
    end,
  })
end

return environment
