-- Timed conditions. A status lasts from its start up to, and not including, its end.
local rounds = require("core.rounds")
local teams = require("core.teams")

local statuses = {}

---The statuses of this very definition that an actor has, oldest first. One that only extends it is another status.
---@param actor Entity
---@param definition Definition
---@return Entity[]
local function stacks_of(actor, definition)
  local stacks = {}
  for _, status in ipairs(actor:all(definition.key)) do
    stacks[#stacks + 1] = status.definition.key == definition.key and status or nil
  end
  return stacks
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

---Gives an actor a status, following that status's `stacking` and `max_stacks`.
---Returns the newest stack, or nil if the target is dead or immune, or nothing was added or renewed.
---@param target Entity
---@param what Reference
---@param source Entity? who is to blame
---@return Entity? status
function statuses.apply(target, what, source)
  local definition = pell.definition(what.key or what)
  local afflict = pell.event("afflict", { target = target, status = definition, source = source })
  if not (teams.is_standing(target) and afflict:emit() and target.at) then
    return nil
  end
  local own = type(what) == "table" and what or {}
  local stacks, stacking = stacks_of(target, definition), own.stacking or definition.params.stacking
  local renews = stacking == "refresh" or stacking == "extend"
  for _, held in ipairs(renews and stacks or {}) do
    renew(held, own.duration or definition.params.duration, stacking == "extend")
  end
  if #stacks < (own.max_stacks or definition.params.max_stacks or stacking == "stack" and math.huge or 1) then
    return target:attach(what, source)
  end
  return renews and stacks[#stacks] or nil
end

---Shows a status that has a glyph as a badge on its owner. Its stacks share one, with the time of the oldest.
---@param status Entity
---@param view View
function statuses.display(status, view)
  local look = status.params.look
  local stacks = look.glyph and stacks_of(status.host or status, status.definition)
  if stacks and stacks[1] == status then
    local left = status:timer("expire")
    local label = status.name .. (stacks[2] and " ×" .. #stacks or "") .. (left and " " .. rounds.show(left) or "")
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
---@field started fun(self: Entity)? once it is attached, in place of `created`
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
  -- So that it is gone for every other timer of the tick at which it ends.
  script.priority = script.priority or {}
  script.priority.expire = "first"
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
    self:cancel("expire")
    if self:timer("period") == 0 then
      self:call("tick")
    end
    self:remove()
    self:call("expired")
  end
  return script
end

return statuses
