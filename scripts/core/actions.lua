-- Carrying out a plan. An action pays once, winds up, steps, strikes each target, and recovers once.
local channel = require("core.channel")
local cooldowns = require("core.cooldowns")
local equipment = require("core.equipment")
local marks = require("core.marks")
local movement = require("core.movement")
local plan = require("core.plan")
local pools = require("core.pools")
local strikes = require("core.strikes")

local actions = {}

---@param action Action
---@return boolean arrived
local function walk(action)
  local actor = action.actor
  for index, cell in ipairs(action.path) do
    local details = { action = action }
    if index > 1 then
      strikes.make_planned(action, index - 1)
    elseif action.blows[1] then
      -- A parting blow belongs to the first step, and is vetoed with it.
      details.leaving = function()
        strikes.make_planned(action, 0)
      end
    end
    local is_off_course = index > 1 and actor.at ~= action.path[index - 1]
    if is_off_course or not movement.move(actor, cell, "step", details) then
      return false
    end
    action.moved = true
  end
  return true
end

---@param action Action
local function recover(action)
  local actor, has_attacked = action.actor, action.strikes[1] or action:is("attack")
  if not actor.exists then
    return
  elseif not action.by.raw_params.recovery then
    if has_attacked then
      pell.world:find("recovery_policy"):invoke("apply", action)
    elseif not action.path[1] and action:get("recovery") == 0 then
      action:set("recovery", actor:stat("step_time"))
    end
  end
  if action.path[1] then
    action:set("move_time", actor:stat("step_time"))
  end
  action:emit("recover")
  if actor.exists and not (action.free or action.keeps_turn) then
    actor:delay(math.max(1, action:get("move_time"), action:get("recovery")))
  end
  action:emit("acted")
end

---@param entity Entity?
---@return boolean
local function is_gone(entity)
  return entity ~= nil and not entity.exists
end

---@param planned table
---@return boolean
local function has_lost_a_part(planned)
  return is_gone(planned.target) or is_gone(planned.performer) or is_gone(planned.item)
end

---@param action Action
---@param planned table? the plan from before its wind-up
local function resolve(action, planned)
  if action.cells[1] then
    pell.flash(action.cells, "orange")
  end
  -- A step that was vetoed fires nothing else, and still takes its time.
  if (not action.path[1] or walk(action)) and action.actor.at then
    local performer = action.performer or action.by
    planned = planned or action
    if performer:has_function("perform") and not has_lost_a_part(planned) then
      performer:call("perform", action)
    end
    strikes.make_planned(action)
    if action.strikes[1] and action:emit("follow_up") and action.blows[1] then
      strikes.make_planned(action)
    end
  end
  recover(action)
end

---The cells that an action will affect.
---@param action Action
---@return Cell[]
local function affected(action)
  local cells = table.move(action.cells, 1, #action.cells, 1, {})
  for _, blow in ipairs(action.blows) do
    local own = blow.target:cells()
    table.move(own, 1, #own, #cells + 1, cells)
  end
  return cells
end

-- A wind-up keeps all of its action but these, notes left by `plan` included. Of the numbers, only `recovery` lasts.
local UNKEPT = { cause = true, _numbers = true }

---A copy of a plan or a blow, without whatever it names that has since been removed.
---@param kept table
---@return table
local function surviving(kept)
  local copy = {}
  for field, value in pairs(kept) do
    copy[field] = value
  end
  for field in ("target by weapon performer payer"):gmatch("%S+") do
    copy[field] = not is_gone(kept[field]) and kept[field] or nil
  end
  return copy
end

---@param action Action
local function wind_up(action)
  local kept = { recovery = { action:terms("recovery") } }
  for field, value in pairs(action) do
    if not UNKEPT[field] then
      kept[field] = value
    end
  end
  kept.marks = marks.of(action)
  pell.log("{actor} winds up.", action, "orange")
  local cells, follows = kept.marks.cells, kept.marks.followed
  local duration = action:get("wind_up")
  channel.start(action.by, { duration = duration, data = kept, cells = cells, follows = follows, finish = "wound_up" })
end

---@param _ Entity
---@param kept table
local function wound_up(_, kept)
  -- A copy, as `kept` is still the channel's state, which may hold only plain data.
  local action = plan.Action.new(surviving(kept)) --[[@as Action]]
  action.strikes, action.blows = {}, {}
  for _, blow in ipairs(kept.blows) do
    action.blows[#action.blows + 1] = surviving(blow)
  end
  action.targets = kept.targets and {}
  for _, target in ipairs(kept.targets or {}) do
    action.targets[#action.targets + 1] = not is_gone(target) and target or nil
  end
  action.weapon = action.weapon and equipment.wields(action.actor, action.weapon) and action.weapon or nil
  if kept.marks then
    marks.aim_again(action, surviving)
  end
  local base, added, factor, is_fixed = table.unpack(kept.recovery)
  if is_fixed then
    action:override("recovery", base)
  else
    action:set("recovery", base)
    action:add("recovery", added)
    action:multiply("recovery", factor)
  end
  resolve(action, kept)
end

---Pays for a plan and carries it out.
---@param action Action
function actions.run(action)
  if action.pool and not action.for_free then
    pools.add(action.payer or action.actor, action.pool, -math.max(0, action:get("cost")))
  end
  cooldowns.start(action.by, action:get("cooldown"))
  action:emit("commit")
  if action.actor.at and action:get("wind_up") > 0 then
    wind_up(action)
  else
    resolve(action)
  end
  -- Once one tactic has spent the turn or the foe, the others are not asked.
  local cause = action.cause
  if cause and cause.name == "tactic" and not (cause.actor.at and cause.actor.ready and cause.foe.at) then
    cause:cancel("one has been used")
  end
end

---The targets, with the first that is left in place of each that has died. The action may need them all.
---@param targets Entity[]
---@return Entity[]
local function living_targets(targets)
  local living = {}
  for _, target in ipairs(targets) do
    living[#living + 1] = target.exists and not target:is("dead") and target or nil
  end
  for index = #living + 1, #targets do
    living[index] = living[1] or targets[index]
  end
  return living
end

---Gives a command that has just run once more, at no cost and in no time. A command that was itself free is not
---repeated, so two abilities cannot echo each other for ever. A target that has died is replaced by another of its own.
---@param commanded Event the payload of `on_commanded`
---@param changes table? arguments to give in place of its own
---@return boolean accepted
function actions.repeat_for_free(commanded, changes)
  local command, arguments = commanded.command, { for_free = true }
  for name in ("direction cell option number"):gmatch("%S+") do
    arguments[name] = command[name]
  end
  arguments.targets = command.targets and living_targets(command.targets)
  for name, value in pairs(changes or {}) do
    arguments[name] = value
  end
  arguments.targets = not arguments.target and arguments.targets or nil
  local may_repeat = not command.for_free and command.phase == "run" and commanded.by.exists
  return may_repeat and (commanded.actor:try(commanded.by.definition.key, arguments))
end

---@class ActionScript
---@field plan (fun(self: Entity, action: Action): string?)? fills in the plan, or returns why it cannot be done
---@field perform fun(self: Entity, action: Action)? what it does, besides its steps and strikes
---@field options (fun(self: Entity, actor: Entity): string[])? the choices, for an action that takes an option
---@field [string] any

---Completes the script of an ability with an `action`, so that its command goes through the pipeline.
---@param script ActionScript
---@return table
function actions.script(script)
  script.validate = script.validate
    or function(definition)
      if definition.params.damage and not (definition:is("attack") or script.plan or script.perform) then
        definition:warn("damage", "nothing deals this damage; add `tags: [attack]`")
      end
    end
  script.wound_up = wound_up
  script.display = script.display
    or function(self, view)
      if self.params.cooldown then
        cooldowns.display(self, view)
      end
    end
  script.check = script.check
    or function(self, command)
      local refusal
      command.plan, refusal = plan.make(self, command)
      return refusal
    end
  script.run = script.run or function(_, command)
    actions.run(command.plan)
  end
  script.aim = script.aim or function(_, command)
    return affected(command.plan)
  end
  script.aim_path = script.aim_path or function(_, command)
    return command.plan and command.plan.path
  end
  return script
end

return actions
