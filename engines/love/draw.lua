-- Draws a game from what `map` and `view` give.
local graphics = love.graphics

local draw = {}

local MARGIN, FOOT = 12, 190
local WHITE, DIM, GOLD = { 236, 234, 228 }, { 146, 153, 166 }, { 240, 200, 90 }

---By path; false for one that cannot be had.
---@type table<string, any>
draw.pictures = {}

---@param color integer[]
---@param alpha number?
local function use(color, alpha)
  graphics.setColor(color[1] / 255, color[2] / 255, color[3] / 255, alpha or 1)
end

---@param pell PellConnection
---@param path string
---@return any
local function picture(pell, path)
  if draw.pictures[path] == nil then
    local found = pell:try("picture", { path = path })
    local bytes = found and love.data.decode("string", "base64", found.png)
    draw.pictures[path] = bytes and graphics.newImage(love.filesystem.newFileData(bytes, path)) or false
  end
  return draw.pictures[path]
end

---@param game Game
---@return number
local function cell_size(game)
  local width, height = graphics.getWidth() - 2 * MARGIN, graphics.getHeight() - FOOT - MARGIN
  return math.max(4, math.floor(math.min(64, width / game.map.width, height / game.map.height)))
end

---@param game Game
---@param x number
---@param y number
---@return integer, integer
function draw.cell_at(game, x, y)
  return math.floor((x - MARGIN) / cell_size(game)), math.floor((y - MARGIN) / cell_size(game))
end

---@param game Game
---@param look table
---@param x number
---@param y number
---@param side number
local function draw_look(game, look, x, y, side)
  local image = look.sprite and picture(game.pell, look.sprite.path)
  if image then
    local area = look.sprite.area or { 0, 0, image:getDimensions() }
    graphics.setColor(1, 1, 1)
    local part = graphics.newQuad(area[1], area[2], area[3], area[4], image:getDimensions())
    return graphics.draw(image, part, x, y, 0, side / area[3], side / area[4])
  end
  use(look.color)
  graphics.rectangle("fill", x + 1, y + 1, side - 2, side - 2, look.shape == "token" and side / 2 or 2)
  graphics.setColor(0, 0, 0)
  graphics.printf(look.glyph or "", x, y + side / 2 - 8, side, "center")
end

---@param game Game
local function draw_board(game)
  local size, places = cell_size(game), {}
  for y, row in ipairs(game.map.rows) do
    for x, terrain in ipairs(row) do
      draw_look(game, game.map.terrains[terrain + 1].look, (x - 1) * size, (y - 1) * size, size)
    end
  end
  for _, overlay in ipairs(game.view.overlays) do
    use(overlay.color, 0.25)
    for _, cell in ipairs(overlay.cells) do
      graphics.rectangle("fill", cell[1] * size, cell[2] * size, size, size)
    end
  end
  for _, piece in ipairs(game.view.pieces) do
    places[piece.entity] = piece.at
    draw_look(game, piece.look, piece.at[1] * size, piece.at[2] * size, size * piece.size[1])
  end
  for _, meter in ipairs(game.view.meters) do
    local at = meter.on_board and places[meter.entity]
    if at then
      use(meter.color)
      graphics.rectangle("fill", at[1] * size + 2, (at[2] + 1) * size - 4, (size - 4) * meter.value / meter.max, 3)
      places[meter.entity] = nil
    end
  end
  for _, float in ipairs(game.floats) do
    use(float.color, 1 - float.age)
    graphics.printf(float.text, (float.at[1] - 1) * size, (float.at[2] - float.age) * size, 3 * size, "center")
  end
end

---@param game Game
---@return string
local function headline(game)
  local question, banner = game.status.question, game.view.banners[#game.view.banners]
  if question then
    local options = {}
    for index, option in ipairs(question.options) do
      options[index] = index .. ": " .. option
    end
    return question.text .. "   " .. table.concat(options, "   ")
  end
  return game.notice or banner and banner.text or game.opening.name
end

---@param game Game
function draw.game(game)
  graphics.translate(MARGIN, MARGIN)
  draw_board(game)
  local keys = { "F5: restart", "F6: reload the rules" }
  for _, action in ipairs(game.actions) do
    if action.keys[1] and not action.hidden then
      table.insert(keys, #keys - 1, action.keys[1]:gsub("direction", "arrows") .. ": " .. action.name)
    end
  end
  local top, width = graphics.getHeight() - FOOT, graphics.getWidth() - 2 * MARGIN
  use(GOLD)
  graphics.print(headline(game), 0, top)
  use(WHITE)
  graphics.print(table.concat(game.log, "\n"), 0, top + 24)
  use(DIM)
  graphics.printf(table.concat(keys, "    "), 0, top + 130, width)
end

return draw
