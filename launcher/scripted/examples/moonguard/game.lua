-- Moonguard: swing the shield, stop the meteors, and let the stars through.

---@type Game
local game = {
  id = "moonguard",
  name = "Moonguard",
  summary = "Swing the shield to stop the meteors, and let the golden stars through.",
  author = "Parlour",
  version = "1.0",
  canvas = { 600, 600 },
  actions = {
    { id = "left", name = "Anticlockwise", keys = { "Left", "A", "PadLeft" } },
    { id = "right", name = "Clockwise", keys = { "Right", "D", "PadRight" } },
  },
  figures = { "score", "stars" },
  settings = {
    { id = "pace", choices = { "Calm", "Storm" }, own_statistics = true },
  },
  sounds = {
    block = { wave = "triangle", pitch = 330, to = 660, seconds = 0.12 },
    star = { pitch = 880, notes = { 0, 4, 7, 12 }, seconds = 0.3, volume = 0.35 },
    hit = { wave = "noise", pitch = 700, to = 60, seconds = 0.6, volume = 0.7 },
  },
}

local MOON, ORBIT, SPAN = 48, 96, 0.5 -- two radii, and half the shield's angle
local SHIELD, METEOR, STAR = 0x7fdcff, 0xff7a59, 0xffd76a

local shield = { angle = -math.tau / 4, speed = 0, flash = 0 }
local rocks, sparks = {}, {}
local lives, countdown, heading, shake = 3, 20, -math.tau / 4, 0

local function place(angle, distance)
  return math.cos(angle) * distance, math.sin(angle) * distance
end

local function burst(x, y, tint, count)
  for _ = 1, count do
    local dx, dy = place(math.random() * math.tau, 0.5 + math.random() * 3.5)
    table.insert(sparks, { x = x, y = y, dx = dx, dy = dy, life = 1, tint = tint })
  end
end

local function swing()
  local push = (input.held("right") and 1 or 0) - (input.held("left") and 1 or 0)
  shield.speed = math.lerp(shield.speed, push * 0.095, 0.3)
  shield.angle = shield.angle + shield.speed
end

-- Each rock comes from no further round than the shield can swing in the time.
local function launch()
  local haste = (settings.pace == "Storm" and 1.7 or 1) + run.tick / 3600
  local wait = 14 + 60 / haste
  heading = heading + (math.random() * 2 - 1) * math.min(math.pi, wait * 0.07)
  local is_star = math.random(5) == 1
  table.insert(rocks, { angle = heading, distance = 290, speed = 0.8 + haste / 2, star = is_star })
  countdown = wait
end

-- Moves a rock, and says whether it is still falling.
local function fall(rock)
  rock.distance = rock.distance - rock.speed
  local x, y = place(rock.angle, rock.distance)
  local apart = math.abs((rock.angle - shield.angle + math.pi) % math.tau - math.pi)
  if math.abs(rock.distance - ORBIT) < 13 and apart < SPAN + 0.12 then
    burst(x, y, rock.star and STAR or SHIELD, 12)
    if rock.star then return false end
    figures.score, shield.flash = figures.score + 1, 1
    sound.play("block", 1, 1 + figures.score % 8 / 16)
  elseif rock.distance > MOON then
    return true
  elseif rock.star then
    figures.score, figures.stars = figures.score + 5, figures.stars + 1
    burst(x, y, STAR, 24)
    sound.play("star")
  else
    lives, shake = lives - 1, 1
    burst(x, y, METEOR, lives > 0 and 30 or 150)
    sound.play("hit")
    if lives == 0 then run.finish() end
  end
  return false
end

function game.step()
  swing()
  countdown = countdown - 1
  if countdown <= 0 then launch() end
  for i = #rocks, 1, -1 do
    if not run.over and not fall(rocks[i]) then table.remove(rocks, i) end
  end
  for i = #sparks, 1, -1 do
    local spark = sparks[i]
    spark.x, spark.y = spark.x + spark.dx * spark.life, spark.y + spark.dy * spark.life
    spark.life = spark.life - 0.02
    if spark.life <= 0 then table.remove(sparks, i) end
  end
  shield.flash, shake = shield.flash * 0.88, shake * 0.9
end

local function draw_moon()
  draw.glow(0, 0, 170, colour.fade(lives > 1 and 0x6f8fff or METEOR, 0.4))
  draw.circle(0, 0, MOON, 0xb4bdd6)
  draw.circle(-3, -3, MOON - 4.5, 0xe6eaf5)
  for i, size in ipairs({ 10, 5, 7, 4, 6 }) do
    local x, y = place(i * 2.4 + run.tick / 500, 12 + i * 4.5)
    draw.circle(x, y, size, 0xc6cde1)
  end
  for i = 1, lives do
    local from = math.tau * (i / 3 - 0.25)
    draw.arc(0, 0, MOON + 10, from + 0.15, from + math.tau / 3 - 0.15, colour.good, 3)
  end
end

local function draw_rock(rock)
  local tint = colour.fade(rock.star and STAR or METEOR, (290 - rock.distance) / 20)
  draw.push(0, 0, rock.angle)
  draw.push(rock.distance, 0)
  draw.polygon({ 0, -7, math.min(60, 296 - rock.distance), 0, 0, 7 }, colour.fade(tint, 0.3))
  draw.glow(0, 0, math.min(34, 300 - rock.distance), colour.fade(tint, 0.6))
  local corners = {}
  for i = 1, 10 do
    local radius = rock.star and (i % 2 == 0 and 13 or 6) or 10 + 3 * math.noise(i, rock.angle)
    corners[2 * i - 1], corners[2 * i] = place(i * math.tau / 10 + rock.distance / 30, radius)
  end
  draw.polygon(corners, tint)
  draw.pop()
  draw.pop()
end

function game.draw()
  draw.clear(0x0a0e1f)
  local tremor = draw.reduced_motion() and 0 or 10 * shake
  draw.push(300 + tremor * math.noise(run.tick / 2), 300 + tremor * math.noise(0, run.tick / 2))
  draw.glow(0, 0, 300, 0x1c2655)
  for i = 1, 90 do
    local x, y = place(i * i * 0.71 + run.tick / 4000, 31 * math.sqrt(i))
    draw.circle(x, y, 1 + i % 3 / 4, colour.fade(0xffffff, 0.4 + math.noise(i, run.tick / 90)))
  end
  draw.circle(0, 0, ORBIT, colour.fade(SHIELD, 0.14), 1.5)
  if lives > 0 then draw_moon() end
  local from, to = shield.angle - SPAN, shield.angle + SPAN
  draw.arc(0, 0, ORBIT, from, to, colour.fade(SHIELD, 0.2 + shield.flash / 2), 18)
  draw.arc(0, 0, ORBIT, from, to, SHIELD, 7)
  for _, rock in ipairs(rocks) do draw_rock(rock) end
  for _, spark in ipairs(sparks) do draw.circle(spark.x, spark.y, 3 * spark.life, spark.tint) end
  draw.pop()
end

return game
