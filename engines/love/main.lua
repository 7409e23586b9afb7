-- A small game on Pell's rules: love engines/love LIBRARY [SCENARIO [PROJECT]]
local Game = require("game")
local Pell = require("pell")
local draw = require("draw")

local DIRECTIONS = { up = "north", right = "east", down = "south", left = "west" }
local DIAGONALS = { y = "northwest", u = "northeast", b = "southwest", n = "southeast" }
local KEY_NAMES = { ["return"] = "enter", ["."] = "period", [","] = "comma", [";"] = "semicolon", ["/"] = "slash" }

---@type Game, string?
local game, scenario

---@param arguments string[]
function love.load(arguments)
  love.graphics.setDefaultFilter("nearest")
  love.graphics.setBackgroundColor(0.07, 0.08, 0.1)
  local pell = Pell.new(assert(arguments[1], "name the C library: love engines/love target/release/libpell_c.so"))
  pell:call("open", { root = arguments[3] })
  scenario = arguments[2]
  game = Game.start(pell, scenario)
end

---@param seconds number
function love.update(seconds)
  game:update(seconds)
end

function love.draw()
  draw.game(game)
end

---What the mouse is on, as the arguments of a command.
---@return table<string, string>
local function pointed_at()
  local x, y = draw.cell_at(game, love.mouse.getPosition())
  local arguments = { cell = x .. "," .. y }
  for _, piece in ipairs(game.view.pieces) do
    local across, down = x - piece.at[1], y - piece.at[2]
    if across >= 0 and down >= 0 and across < piece.size[1] and down < piece.size[2] then
      arguments.target = piece.entity
    end
  end
  return arguments
end

---@return string
local function held_keys()
  local is_down = love.keyboard.isDown
  return (is_down("lctrl", "rctrl") and "ctrl+" or "") .. (is_down("lshift", "rshift") and "shift+" or "")
end

---@param key string
function love.keypressed(key)
  local direction, question = DIRECTIONS[key] or DIAGONALS[key], game.status.question
  if key == "escape" then
    love.event.quit()
  elseif key == "f5" then
    game = Game.start(game.pell, scenario)
  elseif key == "f6" then
    draw.pictures = {}
    game:act("reload")
  elseif question then
    game:act("answer", { option = question.options[tonumber(key)] or key })
  elseif direction then
    game:press(held_keys() .. "direction", { direction = direction })
  else
    game:press(held_keys() .. (KEY_NAMES[key] or key), pointed_at())
  end
end

function love.mousepressed()
  local arguments = pointed_at()
  game:press(held_keys() .. (arguments.target and "click" or "ground"), arguments)
end

function love.quit()
  local state = game.pell:call("state")
  print(("tick %d, hash %s"):format(state.tick, state.hash))
end
