-- Run `parlour play starter`, then change anything here and save: it shows at once.

---@type Game
local game = {
  id = "starter",
  name = "Starter",
  summary = "Eat to grow, and keep clear of the walls and your own tail.",
  author = "",
  version = "1.0",
  canvas = { 640, 480 },
  actions = {
    { id = "left", keys = { "Left", "A", "PadLeft" } },
    { id = "right", keys = { "Right", "D", "PadRight" } },
    { id = "up", keys = { "Up", "W", "PadUp" } },
    { id = "down", keys = { "Down", "S", "PadDown" } },
  },
  settings = {
    { id = "tunnels", help = "Go out by one edge and in by the other", own_statistics = true },
  },
  figures = { "score" },
  sounds = {
    eat = { wave = "triangle", pitch = 520, notes = { 0, 7 }, seconds = 0.14 },
    crash = { wave = "noise", pitch = 900, to = 80, seconds = 0.5 },
  },
}

local CELL, COLUMNS, ROWS = 32, 20, 15
local WAYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

local snake = { { x = 6, y = 7 }, { x = 5, y = 7 }, { x = 4, y = 7 } } -- from the head
local turns = { WAYS.right } -- the way that it goes, and the turns that it has yet to make
local fruit = { x = 13, y = 7 }
local progress = 0 -- towards the next cell

local function is_snake(x, y)
  for _, part in ipairs(snake) do
    if part.x == x and part.y == y then return true end
  end
  return false
end

local function crawl()
  if #turns > 1 then table.remove(turns, 1) end
  local x, y = snake[1].x + turns[1][1], snake[1].y + turns[1][2]
  if settings.tunnels then x, y = x % COLUMNS, y % ROWS end
  local eats = x == fruit.x and y == fruit.y
  if not eats then table.remove(snake) end
  if x < 0 or x >= COLUMNS or y < 0 or y >= ROWS or is_snake(x, y) then
    sound.play("crash")
    run.finish()
  end
  table.insert(snake, 1, { x = x, y = y })
  if eats then
    figures.score = figures.score + 1
    sound.play("eat", 1, 1 + figures.score / 50)
  end
  while is_snake(fruit.x, fruit.y) and #snake < COLUMNS * ROWS do
    fruit = { x = math.random(0, COLUMNS - 1), y = math.random(0, ROWS - 1) }
  end
end

-- Called 60 times a second.
function game.step()
  if run.over then return end
  for action, way in pairs(WAYS) do
    local last = turns[#turns]
    local sideways = way[1] * last[1] + way[2] * last[2] == 0
    if input.pressed(action) and sideways and #turns < 3 then table.insert(turns, way) end
  end
  progress = progress + (7 + figures.score / 5) / 60
  if progress >= 1 then
    progress = progress - 1
    crawl()
  end
end

function game.draw()
  draw.rect(0, 0, COLUMNS * CELL, ROWS * CELL, colour.surface, 12)
  draw.push(CELL / 2, CELL / 2, 0, CELL) -- from here on, a unit is a cell
  draw.glow(fruit.x, fruit.y, 1.2, colour.fade(colour.accent, 0.5))
  draw.circle(fruit.x, fruit.y, 0.3 + 0.04 * math.sin(run.tick / 8), colour.accent)
  for i = #snake, 1, -1 do
    local part, ahead = snake[i], snake[i - 1] or snake[i]
    local skin = run.over and colour.bad or colour.hsv(0.42 + i / 150, 0.55, 0.85)
    if math.abs(part.x - ahead.x) + math.abs(part.y - ahead.y) > 1 then ahead = part end
    draw.line(part.x, part.y, ahead.x, ahead.y, skin, 0.75)
  end
  draw.push(snake[1].x, snake[1].y, math.atan(turns[1][2], turns[1][1]))
  draw.circle(0.1, -0.17, 0.08, colour.backdrop)
  draw.circle(0.1, 0.17, 0.08, colour.backdrop)
  draw.pop()
  draw.pop()
end

return game
