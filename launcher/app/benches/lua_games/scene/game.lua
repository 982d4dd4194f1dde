-- 2,000 balls that bounce, as `sprites.rs` has them in Rust.

local WIDTH, HEIGHT = 1280, 672
local balls = {}

---@type Game
local game = {
  id = "scene",
  name = "Scene",
  canvas = { WIDTH, HEIGHT },
  actions = { { id = "go", keys = { "Space" } } },
}

function game.start()
  for i = 1, 2000 do
    balls[i] = { x = i * 37 % WIDTH, y = i * 91 % HEIGHT, dx = i % 7 - 3.5, dy = i % 5 - 2.5 }
  end
end

function game.step()
  for _, ball in ipairs(balls) do
    ball.x, ball.y = ball.x + ball.dx, ball.y + ball.dy
    if ball.x < 0 or ball.x > WIDTH then ball.dx = -ball.dx end
    if ball.y < 0 or ball.y > HEIGHT then ball.dy = -ball.dy end
  end
end

function game.draw()
  for _, ball in ipairs(balls) do draw.sprite("ball", ball.x, ball.y) end
end

return game
