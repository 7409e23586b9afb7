-- Timed conditions. A status lasts from its start up to, and not including, its end.
local teams = require("core.teams")

local statuses = {}

---The status of this very definition that an actor has. One that only extends it is another status.
---@param actor Entity
---@param definition Definition
---@return Entity?
local function held_by(actor, definition)
  for _, status in ipairs(actor:all(definition.key)) do
    if status.definition.key == definition.key then
      return status
    end
  end
end

---Makes a status last longer, and never shorter.
---@param status Entity
---@param duration number? none is for ever
---@param adds boolean? to what is left, rather than in its place
local function renew(status, duration, adds)
  local left = status:timer("expire")
  if not duration then
    status:cancel("expire")
  elseif left then
    local gain = adds and duration or math.max(0, duration - left)
    status:after(left + gain, "expire")
    status:call("renewed", gain)
  end
end

---Gives an actor a status, following that status's `stacking`.
---@param target Entity
---@param what Reference
---@param source Entity? who is to blame
---@return Entity? status nil if the target is dead or immune, or already has one that ignores repeats
function statuses.apply(target, what, source)
  local definition = pell.definition(what.key or what)
  local afflict = pell.event("afflict", { target = target, status = definition, source = source })
  if not (teams.is_standing(target) and afflict:emit() and target.at) then
    return nil
  end
  local own = type(what) == "table" and what or {}
  local held, stacking = held_by(target, definition), own.stacking or definition.params.stacking
  if not held or stacking == "stack" then
    return target:attach(what, source)
  elseif stacking == "ignore" then
    return nil
  end
  renew(held, own.duration or definition.params.duration, stacking == "extend")
  return held
end

---Shows a status that has a glyph as a badge on its owner.
---@param status Entity
---@param view View
function statuses.display(status, view)
  local look, left = status.params.look, status:timer("expire")
  local label = left and ("%s %.1fs"):format(status.name, left / 1000) or status.name
  if look.glyph then
    view:badge({ label = label, detail = status.description, glyph = look.glyph, color = look.color })
  end
end

---@param status Entity
local function start_period(status)
  if status.params.period then
    status:after(status.params.period, "period")
  end
end

---@class StatusScript
---@field started fun(self: Entity)?
---@field tick fun(self: Entity)? runs every `period`, the last time as it ends
---@field renewed fun(self: Entity, gain: number)? runs when a repeat has added some ticks to it
---@field expired fun(self: Entity)? runs when its time is up, and not if it is removed sooner
---@field [string] any

---Completes the script of a status, so that it keeps to its `duration` and `period`.
---@param script StatusScript
---@return table
function statuses.script(script)
  for own, instead in pairs({ created = "started", period = "tick", expire = "expired" }) do
    if script[own] then
      error(("a status's `%s` keeps its time; call yours `%s`"):format(own, instead), 2)
    end
  end
  script.display = script.display or statuses.display
  ---@param self Entity
  script.created = function(self)
    start_period(self)
    if self.params.duration then
      self:after(self.params.duration, "expire")
    end
    self:call("started")
  end
  ---@param self Entity
  script.period = function(self)
    start_period(self)
    self:call("tick")
  end
  ---@param self Entity
  script.expire = function(self)
    if self:timer("period") == 0 then
      self:call("tick")
    end
    self:remove()
    self:call("expired")
  end
  return script
end

return statuses
