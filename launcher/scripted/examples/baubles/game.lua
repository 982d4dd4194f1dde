-- Baubles: clear the board by taking groups of one colour. It is played with the pointer, waits
-- for each move, and resumes where it was left.

local board = require("board")

---@type Game
local game = {
  id = "baubles",
  name = "Baubles",
  summary = "Take groups of one colour, the larger the better. Every board can be cleared.",
  author = "Parlour",
  version = "1.0",
  canvas = { 544, 728 },
  pointer = true,
  resumes = true,
  can_win = true,
  actions = { { id = "undo", keys = { "U", "Backspace", "RightClick" } } },
  settings = {
    {
      id = "colours",
      help = "More colours make smaller groups",
      choices = { "Three colours", "Four colours", "Five colours" },
      default = "Four colours",
      own_statistics = true,
    },
  },
  figures = { "score", { id = "largest", name = "Largest group" } },
  sheets = { baubles = { 128, 128 } },
  sounds = {
    take = { wave = "sine", pitch = 523, notes = { 0, 7 }, seconds = 0.18 },
    knock = { wave = "triangle", pitch = 140, to = 90, seconds = 0.08 },
    cleared = { wave = "triangle", pitch = 523, notes = { 0, 4, 7, 12, 16, 24 }, seconds = 0.8 },
  },
}

local KINDS = { ["Three colours"] = 3, ["Four colours"] = 4, ["Five colours"] = 5 }
local TINTS = { 0xf2606b, 0x4fb0f5, 0xf7c548, 0x58cf96, 0xb68af7 }
local CELL, LEFT, BOTTOM = 64, 16, 664
local CLEARING_BONUS = 1000

local columns, history, effects = {}, {}, {}
local held = {} -- the group under a pointer that is down

local function points_for(count) return count * (count - 1) end

local function centre_of(x, y) return LEFT + (x - 0.5) * CELL, BOTTOM - (y - 0.5) * CELL end

local function group_at_pointer()
  return board.group(columns, (pointer.x - LEFT) // CELL + 1, (BOTTOM - pointer.y) // CELL + 1)
end

function game.start()
  columns = board.deal(KINDS[settings.colours])
  for column, stack in ipairs(columns) do
    for row, bauble in ipairs(stack) do bauble.x, bauble.y = column, row end
  end
  run.wait()
end

local function take(cells)
  table.insert(history, { columns = columns, score = figures.score, largest = figures.largest })
  for _, cell in ipairs(cells) do
    local bauble = columns[cell.column][cell.row]
    table.insert(effects, { age = 0, kind = bauble.kind, x = bauble.x, y = bauble.y })
  end
  columns = board.without(columns, cells)
  local points = points_for(#cells) + (#columns == 0 and CLEARING_BONUS or 0)
  table.insert(effects, { age = 0, text = "+" .. points, x = cells[1].column, y = cells[1].row })
  figures.score, figures.largest = figures.score + points, math.max(figures.largest, #cells)
  sound.play(#columns == 0 and "cleared" or "take", 1, 1 + math.min(#cells - 2, 12) / 12)
  if not board.has_move(columns) then
    if #columns == 0 then store.cleared = (store.cleared or 0) + 1 end
    run.finish(#columns == 0)
  end
end

local function undo()
  local before = table.remove(history)
  sound.play("knock", 1, before and 2 or 1)
  if before then
    columns, figures.score, figures.largest = before.columns, before.score, before.largest
  end
end

-- Moves everything towards its place, and says whether anything is still on its way.
local function animate()
  local moving = false
  for column, stack in ipairs(columns) do
    for row, bauble in ipairs(stack) do
      bauble.speed = bauble.y > row and bauble.speed + 0.03 or 0
      bauble.y = math.clamp(row, bauble.y - bauble.speed, bauble.y + 0.4)
      bauble.x = math.clamp(column, bauble.x - 0.15, bauble.x + 0.15)
      moving = moving or bauble.x ~= column or bauble.y ~= row
    end
  end
  for i = #effects, 1, -1 do
    effects[i].age = effects[i].age + (effects[i].text and 1 / 45 or 1 / 20)
    if effects[i].age >= 1 then table.remove(effects, i) end
  end
  return moving or #effects > 0
end

function game.step()
  if input.pressed("undo") then undo() end
  held = pointer.down and group_at_pointer() or {}
  if pointer.released then
    local cells = group_at_pointer()
    if #cells > 1 then take(cells) elseif #cells == 1 then sound.play("knock") end
  end
  if not animate() then run.wait() end
end

local function draw_effect(effect)
  local x, y = centre_of(effect.x, effect.y)
  local left = 1 - effect.age
  if effect.text then
    x, y = math.clamp(x, 70, 474), math.max(y, 80) - 44 * effect.age
    draw.glow(x, y, 56, colour.fade(0x000000, 1.4 * left))
    local ink = colour.fade(0xffffff, 3 * left)
    draw.text(effect.text, x, y, { size = 36, font = "title", colour = ink })
    return
  end
  draw.sprite("baubles", x, y, { frame = effect.kind, scale = 0.47 * left * left })
  if draw.reduced_motion() then return end
  for i = 1, 6 do
    local angle, distance = i * math.tau / 6 + effect.x, 12 + 36 * (1 - left * left)
    local across, down = math.cos(angle) * distance, math.sin(angle) * distance
    draw.circle(x + across, y + down, 5 * left, TINTS[effect.kind])
  end
end

local function caption(chosen)
  if #chosen > 1 then return #chosen .. " baubles for " .. points_for(#chosen) .. " points" end
  if #columns == 0 then return "Boards cleared: " .. store.cleared end
  if run.over then return "No group is left" end
  if #history == 0 then return "Take two or more that touch" end
  return board.count(columns) .. " left"
end

function game.draw()
  draw.clear(0x16121f)
  local width, height = board.COLUMNS * CELL + 16, board.ROWS * CELL + 16
  draw.rect(LEFT - 8, BOTTOM + 8 - height, width, height, 0x221c30, 20)
  draw.rect(LEFT - 8, BOTTOM + 8 - height, width, height, 0x3a3150, 20, 1.5)
  local chosen, lit = pointer.hover and not run.over and group_at_pointer() or held, {}
  for _, cell in ipairs(#chosen > 1 and chosen or {}) do
    local bauble = columns[cell.column][cell.row]
    local x, y = centre_of(bauble.x, bauble.y)
    draw.glow(x, y, 62, colour.fade(TINTS[bauble.kind], 0.9))
    lit[bauble] = true
  end
  for _, stack in ipairs(columns) do
    for _, bauble in ipairs(stack) do
      local x, y = centre_of(bauble.x, bauble.y)
      local shade = #chosen > 1 and not lit[bauble] and 0xb8b8c4 or 0xffffff
      local scale = lit[bauble] and 0.52 or 0.47
      draw.sprite("baubles", x, y, { frame = bauble.kind, scale = scale, colour = shade })
    end
  end
  for _, effect in ipairs(effects) do draw_effect(effect) end
  draw.text(caption(chosen), 272, 700, { colour = #chosen > 1 and colour.accent or colour.muted })
end

return game
