-- An action as a plan: where its actor will go, and whom it will strike. Making one changes nothing in the world.
local cooldowns = require("core.cooldowns")
local equipment = require("core.equipment")
local movement = require("core.movement")
local pools = require("core.pools")
local space = require("core.space")
local strikes = require("core.strikes")
local teams = require("core.teams")

local plan = {}

local DECLARED_NUMBERS = { "cost", "cooldown", "wind_up", "recovery" }

---@class Action: Event
---@field actor Entity
---@field by Entity the ability whose command this is
---@field direction Cell? a step of one cell, if the action takes a direction
---@field target Entity? the primary one
---@field targets Entity[]? all that the command named, if the action takes any
---@field cell Cell? if the action takes a cell
---@field option string? the one chosen, if the action takes an option
---@field number number? if the action takes a number
---@field weapon Entity? what its strikes use, unless a blow names another
---@field path Cell[] the steps that the actor will take
---@field blows Blow[] the strikes that it will make
---@field blow Blow? how an action tagged "attack" strikes its target
---@field cells Cell[] what it sweeps over, besides its targets' cells
---@field spills Cell[]? where its follow-ups may land. A wind-up shows these too, and strikes nowhere else
---@field marks Marks? what its wind-up showed
---@field areas { cells: Cell[], blow: Blow }[]? what `strike_cells` was asked for
---@field performer Entity? whose `perform` runs after the steps; `by` by default
---@field pool string? the stat that `cost` is paid from
---@field payer Entity? who has that pool; the actor by default
---@field free boolean? it takes no time
---@field for_free boolean? it also costs nothing, and starts no cooldown
---@field keeps_turn boolean? its actor does not wait afterwards, though it is not free. Rounds set this
---@field strikes Strike[] those made so far
---@field moved boolean whether the actor has taken a step
local Action = pell.event_type("intent")
plan.Action = Action

---Where the actor will stand after some of its steps, by default all.
---@param steps integer?
---@return Cell
function Action:origin(steps)
  return self.path[steps or #self.path] or self.actor.at
end

---Where the actor will stand after its steps, and where its target is. Of a large one, it is the nearest cell.
---@return Cell from
---@return Cell to
function Action:nearest_cells()
  local origin = self:origin()
  local from, to = space.nearest_cells(self.actor, self.target or self.actor, origin)
  return from or origin, to or origin
end

---The cell that it steps to, if it is a plain move of one step.
---@return Cell?
function Action:step()
  return #self.path == 1 and self.path[1] or nil
end

---The direction of one of its steps, if it is a plain move or, in rounds, a walk. A step through a link has none.
---@param step integer from 1 to `#path`
---@return Cell?
function Action:heading(step)
  local to = self.path[step]
  if to and (not self.path[2] or self:is("basic")) then
    local from = self:origin(step - 1)
    return from:distance(to) == 1 and to - from or nil
  end
end

---Fills in what a blow leaves to its action.
---@param action Action
---@param target Entity
---@param blow Blow
---@return Blow
local function complete(action, target, blow)
  local params = action.by.raw_params
  if params.damage or params.range or params.min_range then
    blow.dice = blow.dice or not blow.weapon and params.damage or nil
    blow.reach, blow.min_reach = blow.reach or params.range, blow.min_reach or params.min_range
  end
  blow.target, blow.by = target, blow.by or action.by
  blow.weapon = blow.weapon or not blow.dice and action.weapon or nil
  return blow
end

---@param action Action
---@param target Entity
---@return boolean
local function is_planned(action, target)
  local blows = action.blows
  for index = 1, #blows do
    if blows[index].target == target then
      return true
    end
  end
  return false
end

---@param self Action
---@param target Entity?
---@param blow Blow
---@param may_repeat boolean? whether the target may have a strike planned already
---@return Blow? planned
---@return string? refusal
local function plan_strike(self, target, blow, may_repeat)
  if not (target and teams.are_foes(self.actor, target)) then
    return nil, "there is no foe to attack"
  elseif not may_repeat and is_planned(self, target) then
    return nil
  end
  blow = complete(self, target, blow)
  local refusal = strikes.refusal(self:origin(blow.after), blow, self)
  if refusal then
    return nil, refusal
  end
  if not blow.role and (self.target or target) == target then
    self.target, blow.role = target, "primary"
    if not self.direction then
      local from, to = self:nearest_cells()
      self.direction = from:toward(to)
    end
  end
  blow.role = blow.role or "secondary"
  if blow.first then
    table.insert(self.blows, 1, blow)
  else
    self.blows[#self.blows + 1] = blow
  end
  return blow
end

---A copy of a blow, for one more target.
---@param blow Blow?
---@return Blow
local function secondary(blow)
  local own = { role = "secondary" }
  for key, value in pairs(blow or {}) do
    own[key] = value
  end
  return own
end

---Plans a strike, unless the target is no foe, is out of reach, or already has one planned.
---The first that is not given a role makes its target the action's primary one.
---@param target Entity?
---@param blow Blow?
---@return Blow? planned
---@return string? refusal
function Action:strike(target, blow)
  return plan_strike(self, target, strikes.checked(blow))
end

---Plans a secondary strike at each foe on some cells, and shows the cells as swept. After a wind-up, it strikes
---whoever stands there then.
---@param cells Cell[]
---@param blow Blow?
function Action:strike_cells(cells, blow)
  local swept, areas = self.cells, self.areas or { nil }
  self.areas, areas[#areas + 1] = areas, { cells = cells, blow = strikes.checked(blow) }
  for index = 1, #cells do
    swept[#swept + 1] = cells[index]
    local foe = teams.foe_at(self.actor, cells[index])
    if foe and not is_planned(self, foe) then
      plan_strike(self, foe, secondary(blow))
    end
  end
end

---While the action runs: queues one more strike, even at a target already struck. It is dropped if either side is
---dead or out of reach when its turn comes.
---@param target Entity
---@param blow Blow?
function Action:follow_up(target, blow)
  blow = complete(self, target, strikes.checked(blow))
  blow.role, blow.after = blow.role or "secondary", nil
  self.blows[#self.blows + 1] = blow
end

---Whether it has made a strike, at a given target or at any.
---@param target Entity?
---@return boolean
function Action:has_struck(target)
  for _, strike in ipairs(self.strikes) do
    if not target or strike.target == target then
      return true
    end
  end
  return false
end

---Whether any of its strikes has landed.
---@return boolean
function Action:has_hit()
  for index = 1, #self.strikes do
    if self.strikes[index].landed then
      return true
    end
  end
  return false
end

---An attack strikes each target that its command names, as often as it is named.
---@param action Action
---@param targets Entity[]?
---@return string?
local function plan_attack(action, targets)
  local blow = strikes.checked(action.blow)
  action.blow = blow
  local like = targets and targets[2] and secondary(blow)
  local _, refusal = plan_strike(action, action.target, blow)
  if like and targets then
    for index = 2, #targets do
      refusal = refusal or select(2, plan_strike(action, targets[index], secondary(like), true))
    end
  end
  return refusal
end

---@param action Action
---@param command Command
---@return string?
local function feasibility(action, command)
  for index = 1, #action.path do
    local refusal = movement.refusal(action.actor, action.path[index], "step", action:origin(index - 1))
    if refusal then
      return refusal
    end
  end
  local refusal = action.pool and pools.refusal(action.payer or action.actor, action.pool, action:get("cost"))
  return refusal or action.target and action:is("attack") and plan_attack(action, command.targets) or nil
end

---@param action Action
---@param params table<string, any> its ability's
local function set_declared(action, params)
  for index = 1, #DECLARED_NUMBERS do
    local declared = params[DECLARED_NUMBERS[index]]
    if declared then
      action:set(DECLARED_NUMBERS[index], declared)
    end
  end
end

---Plans a command, or says why it is refused.
---@param ability Entity
---@param command Command
---@return Action? action
---@return string? refusal
function plan.make(ability, command)
  local actor, params, for_free = command.actor, ability.raw_params, command.for_free
  local refusal = not actor.at and "it is not on the grid" or not for_free and cooldowns.refusal(ability)
  if refusal then
    return nil, refusal
  end
  local fields = {
    actor = actor,
    by = ability,
    tags = params.tags,
    direction = command.direction,
    target = command.target,
    weapon = equipment.weapon(actor),
    free = params.recovery == 0,
    path = {},
    -- Growing a list is slow, so these start with room for what most attacks put in them.
    blows = { nil },
    cells = { nil, nil, nil },
    strikes = { nil },
    moved = false,
  }
  if command.targets or command.cell or command.option or command.number or params.pool then
    fields.targets, fields.cell, fields.option = command.targets, command.cell, command.option
    fields.number, fields.pool = command.number, params.pool
  end
  local action = Action.new(fields) --[[@as Action]]
  if params.cost or params.cooldown or params.wind_up or params.recovery then
    set_declared(action, params)
  end
  if for_free then
    action.for_free, action.free, action.pool = true, true, nil
    action:override("cooldown", 0)
    action:override("wind_up", 0)
  end
  refusal = ability:invoke("plan", action)
    or not action:emit("intent") and action.cancelled
    or feasibility(action, command)
    or not action:emit("check") and action.cancelled
  if refusal then
    return nil, refusal
  end
  if action.blows[1] and action.target then
    action:emit("targets")
  end
  return action
end

return plan
