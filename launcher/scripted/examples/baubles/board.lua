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

---Two or three cells in a line, which may be those of a new column.
---@param columns Board
---@return Cell[] cells, boolean is_new
local function some_cells(columns)
  local cells, is_new = {}, #columns == 0 or #columns < board.COLUMNS and math.random(2) == 1
  local column = math.random(#columns + (is_new and 1 or 0))
  -- A column that falls behind the others may never be filled, so the shorter of two is taken.
  local other = math.random(math.max(#columns, 1))
  if not is_new and #columns[other] < #columns[column] then column = other end
  local row = is_new and 1 or math.random(#columns[column] + 1)
  local upright = is_new or math.random(2) == 1
  for i = 0, math.random(1, 2) do
    cells[i + 1] = { column = column + (upright and 0 or i), row = row + (upright and i or 0) }
  end
  return cells, is_new
end

---@param columns Board
---@param cells Cell[]
---@return boolean
local function has_room(columns, cells)
  for _, cell in ipairs(cells) do
    local stack, added = columns[cell.column], cell.row - cells[1].row + 1
    if not stack or #stack + added > board.ROWS or cells[1].row > #stack + 1 then return false end
  end
  return true
end

---Builds a board by playing backwards from an empty one, so that it can always be cleared: each
---turn pushes a group in where it touches none of its own colour.
---@param kinds integer
---@return Board columns, Cell[] turns
local function build(kinds)
  local columns, turns = {}, {}
  for _ = 1, 500 do
    local cells, is_new = some_cells(columns)
    if is_new or has_room(columns, cells) then
      local trial, kind, first = board.copy(columns), math.random(kinds), cells[1]
      if is_new then table.insert(trial, first.column, {}) end
      for _, cell in ipairs(cells) do
        table.insert(trial[cell.column], cell.row, { kind = kind, x = 0, y = 0, speed = 0 })
      end
      if #board.group(trial, first.column, first.row) == #cells then
        columns, turns[#turns + 1] = trial, first
      end
    end
  end
  return columns, turns
end

---A board that is nearly full. Building can jam before that, so it may take a few tries.
---@param kinds integer
---@return Board columns, Cell[] turns Taking the turns from last to first clears the board.
function board.deal(kinds)
  local columns, turns = {}, {}
  for _ = 1, 20 do
    local other, its_turns = build(kinds)
    if board.count(other) > board.count(columns) then columns, turns = other, its_turns end
    if board.count(columns) >= board.COLUMNS * board.ROWS - 3 then break end
  end
  return columns, turns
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
