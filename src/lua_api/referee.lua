-- What a study asks about a fight. The ruleset's `referee` module knows the game; this only passes the questions on.
local access = require("lua_api.access")
local command = require("lua_api.command")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local modules = require("lua_api.sandbox.modules")

local referee = {}

---Calls a function of the module. Gives nothing if the ruleset has no such function.
---@param name string
---@param ... any
---@return any
function referee.ask(name, ...)
  local module = handle.world.params.referee
  local answer = module and modules.require(module)[name]
  if answer then
    return answer(...)
  end
end

---By "owner: name", what the referee has said of an action that was open, or that it has been used.
---@type table<string, { is_missed: boolean, brain: string?, better: string?, target: string? }>
local chances = {}

---@param provider Entity
---@return string
local function title_of(provider)
  return string.format("%s: %s", provider.owner.name, provider.name)
end

---@param provider Entity
---@return boolean
local function is_news(provider)
  return not chances[title_of(provider)]
end

---@param actor Entity
---@param brain Entity
local function note_overlooked(actor, brain)
  for _, found in ipairs(referee.ask("overlooked", actor, brain, is_news) or {}) do
    local better, target = found.better, found.target
    chances[title_of(found.by)] = { is_missed = true, brain = brain.definition.id, better = better, target = target }
  end
end

---Before an actor thinks, notes the actions that it could use, and that its brain may not know of.
---@param actor Entity
function referee.note_chances(actor)
  local thinkers = actor._listeners.think
  access.write = access.refused
  -- Watching must change no result, so a `check` that fails here is left for a real command to find.
  pcall(note_overlooked, actor, thinkers and thinkers[#thinkers].entity)
  access.write = access.allowed
  dispatch.reset()
end

---@param provider Entity
function referee.note_taken(provider)
  chances[title_of(provider)] = { is_missed = false }
end

---@param starts_over boolean
---@return table<string, table>
function referee.take_chances(starts_over)
  local so_far = chances
  chances = starts_over and {} or chances
  return so_far
end

---@type table[]
local recorded = {}

---Records the commands of some actors that are not part of another command. With no actors, it stops.
---@param ids integer[]
function referee.record(ids)
  local is_wanted = {}
  for _, id in ipairs(ids) do
    is_wanted[id] = true
  end
  recorded = {}
  command.on_accepted = ids[1] ~= nil
    and function(provider, given)
      if is_wanted[given.actor.id] and command.depth == 0 then
        local giver = dispatch.context().entity
        recorded[#recorded + 1] = {
          actor = given.actor,
          action = provider.definition.id,
          phase = given.phase,
          direction = given.direction,
          targets = provider._info.action.most_targets > 1 and given.targets or given.target,
          cell = given.cell,
          option = given.option,
          number = given.number,
          is_by_brain = giver and giver:has_function("think"),
        }
      end
    end
end

---@return table[]
function referee.take_recorded()
  local so_far = recorded
  recorded = so_far[1] and {} or recorded
  return so_far
end

return referee
