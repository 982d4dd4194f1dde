-- The rules of Baubles. A board is a list of columns, each a list of baubles from the bottom up.

---@class Bauble
---@field kind integer Its colour, and its frame in the sheet.
---@field x number The column and the row at which it is drawn, which trail those that it has.
---@field y number
---@field speed number How fast it is falling.

---@class Cell
---@field column integer
---@field row integer

---@alias Board Bauble[][]

local board = { COLUMNS = 8, ROWS = 10 }

local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

---Builds a board by playing backwards from an empty one, so that it can always be cleared: each
---turn adds a column of one colour, or pushes a group in where it touches none of its own.
---@param kinds integer
---@return Board
function board.deal(kinds)
  local columns = {}
  for _ = 1, 4000 do
    local kind = math.random(kinds)
    local cells, is_new = {}, #columns < board.COLUMNS and math.random(3) == 1
    local column = math.random(#columns + 1)
    local row = is_new and 1 or math.random(#(columns[column] or {}) + 1)
    local upright = is_new or math.random(2) == 1
    for i = 0, math.random(1, 2) do
      cells[i + 1] = { column = column + (upright and 0 or i), row = row + (upright and i or 0) }
    end
    local trial, fits = board.copy(columns), true
    if is_new then table.insert(trial, column, {}) end
    for _, cell in ipairs(cells) do
      local stack = trial[cell.column]
      fits = fits and stack ~= nil and #stack < board.ROWS and cell.row <= #stack + 1
      if fits then table.insert(stack, cell.row, { kind = kind, x = 0, y = 0, speed = 0 }) end
    end
    if fits and #board.group(trial, column, row) == #cells then columns = trial end
    if board.count(columns) >= board.COLUMNS * board.ROWS - 1 then break end
  end
  return columns
end

---@param columns Board
---@return Board
function board.copy(columns)
  local copy = {}
  for column, stack in ipairs(columns) do copy[column] = table.move(stack, 1, #stack, 1, {}) end
  return copy
end

---@param columns Board
---@return integer
function board.count(columns)
  local count = 0
  for _, stack in ipairs(columns) do count = count + #stack end
  return count
end

---The cells that are joined to one by baubles of its colour, itself included.
---@param columns Board
---@param column integer
---@param row integer
---@return Cell[]
function board.group(columns, column, row)
  local first = columns[column] and columns[column][row]
  if not first then return {} end
  local cells, seen = { { column = column, row = row } }, { [first] = true }
  for _, cell in ipairs(cells) do
    for _, side in ipairs(SIDES) do
      local across, up = cell.column + side[1], cell.row + side[2]
      local bauble = columns[across] and columns[across][up]
      if bauble and bauble.kind == first.kind and not seen[bauble] then
        seen[bauble] = true
        cells[#cells + 1] = { column = across, row = up }
      end
    end
  end
  return cells
end

---The board once a group has gone: what was above it falls, and empty columns close up.
---@param columns Board
---@param cells Cell[]
---@return Board
function board.without(columns, cells)
  local gone, left = {}, {}
  for _, cell in ipairs(cells) do gone[columns[cell.column][cell.row]] = true end
  for _, stack in ipairs(columns) do
    local kept = {}
    for _, bauble in ipairs(stack) do
      if not gone[bauble] then kept[#kept + 1] = bauble end
    end
    if #kept > 0 then left[#left + 1] = kept end
  end
  return left
end

---@param columns Board
---@return boolean
function board.has_move(columns)
  for column, stack in ipairs(columns) do
    for row = 1, #stack do
      if #board.group(columns, column, row) > 1 then return true end
    end
  end
  return false
end

return board
