-- One fight, as a game needs it. It knows no rule: Pell says what is there and what can be done.
local LOG_LINES = 6
local FLOAT_SECONDS = 0.9

---@class Game
---@field pell PellConnection
---@field opening table What `start` gave.
---@field status table
---@field map table
---@field view table
---@field actions table[]
---@field log string[]
---@field floats table[] Events, each with its `age` in seconds.
---@field notice string?
---@field spare_ticks number
local Game = {}
Game.__index = Game

---@param pell PellConnection
---@param scenario string?
---@return Game
function Game.start(pell, scenario)
  local opening = pell:call("start", { scenario = scenario })
  local game = setmetatable({ pell = pell, opening = opening, log = {}, floats = {}, spare_ticks = 0 }, Game)
  game:act("control")
  return game
end

---Changes the fight. If time waits, it then runs on to the player's turn.
---@param method string
---@param params table?
function Game:act(method, params)
  local _, failure = self.pell:try(method, params)
  if not failure and self.opening.time == "waits" and self.opening.players[1] then
    _, failure = self.pell:try("await_turn")
  end
  self.notice = failure and failure.message or method == "advance" and self.notice or nil
  self:catch_up()
end

function Game:catch_up()
  local pell = self.pell
  self.status, self.map, self.view = pell:call("status"), pell:call("map"), pell:call("view")
  self.actions = (pell:try("actions") or { actions = {} }).actions
  for _, event in ipairs(pell:call("events", { side = self.view.sight and self.view.sight.side }).events) do
    if event.kind == "log" then
      table.insert(self.log, event.text)
    elseif event.kind == "float" then
      event.age = 0
      table.insert(self.floats, event)
    end
  end
  while #self.log > LOG_LINES do
    table.remove(self.log, 1)
  end
end

---@param seconds number
function Game:update(seconds)
  for index = #self.floats, 1, -1 do
    self.floats[index].age = self.floats[index].age + seconds
    if self.floats[index].age > FLOAT_SECONDS then
      table.remove(self.floats, index)
    end
  end
  if self.opening.time == "runs" and not self.status.outcome then
    local ticks
    ticks, self.spare_ticks = math.modf(self.spare_ticks + math.min(seconds, 0.1) * 1000)
    self:act("advance", { ticks = ticks })
  end
end

---Gives the first of the actions on this key that the rules accept.
---@param key string As a pack writes it, such as `direction` or `F`.
---@param arguments table<string, string> By what an action `takes`: `direction`, `target` or `cell`.
function Game:press(key, arguments)
  local refused
  for _, action in ipairs(self.actions) do
    for _, bound in ipairs(action.keys) do
      if bound:lower() == key:lower() then
        local words = { action.id }
        for _, argument in ipairs(action.takes) do
          table.insert(words, arguments[argument:gsub("^optional ", "")] or action.options[1] or "")
        end
        local command = { command = table.concat(words, " ") }
        local aim = self.pell:try("aim", command)
        if aim and not aim.refusal then
          return self:act("submit", command)
        end
        refused = refused or aim and aim.refusal or action.refusal or "point at a target first"
      end
    end
  end
  self.notice = refused
end

return Game
