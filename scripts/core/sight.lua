-- What each team can see. Without a rule for fog, everyone sees everything.
local teams = require("core.teams")

local sight = {}

---The actors that see for each team, and the teams in the order of their oldest actors.
---@return table<string, Entity[]> watchers
---@return string[] names
local function all_watchers()
  local watchers, names = {}, {}
  for _, actor in ipairs(pell.entities("actor")) do
    local team = teams.of(actor)
    names[#names + 1] = not watchers[team] and team or nil
    watchers[team] = watchers[team] or {}
    watchers[team][#watchers[team] + 1] = teams.is_standing(actor) and actor.active and actor or nil
  end
  return watchers, names
end

---@param rule Entity
---@param watchers Entity[]
---@param entity Entity
---@param at Cell? where it was, if it is off the grid
---@return boolean
local function any_notices(rule, watchers, entity, at)
  for _, cell in ipairs(entity:cells(entity.at or at)) do
    for _, watcher in ipairs(watchers) do
      if rule:call("sees", watcher, cell) and rule:call("notices", watcher, entity) then
        return true
      end
    end
  end
  return false
end

---A team always knows of its own, and of what has no place.
---@param rule Entity
---@param team string
---@param watchers Entity[]?
---@param entity Entity
---@param at Cell?
---@return boolean
local function is_seen(rule, team, watchers, entity, at)
  local owner = entity.exists and entity.owner
  if not (owner and (owner.at or at and owner:is("actor"))) then
    return true
  end
  local is_own = owner:is("actor") and (teams.of(owner) == team or teams.true_team(owner) == team)
  return is_own or any_notices(rule, watchers or {}, owner, at)
end

---Whether an actor's team sees an entity.
---@param actor Entity
---@param entity Entity
---@return boolean
function sight.sees(actor, entity)
  local rule = pell.world:find("sight.rule")
  -- Its own eyes are tried first, which is far quicker than gathering its team's.
  return not rule
    or actor.at ~= nil and any_notices(rule, { actor }, entity)
    or is_seen(rule, teams.of(actor), all_watchers()[teams.of(actor)], entity)
end

---Whether the fight has fog.
---@return boolean
function sight.is_limited()
  return pell.world:has("sight.rule")
end

---@param self Entity
---@param entity Entity
---@param values table
---@return string[]
local function unseen_by(self, entity, values)
  local watchers, names = all_watchers()
  local blind = {}
  for _, team in ipairs(names) do
    blind[#blind + 1] = not is_seen(self, team, watchers[team], entity, rawget(values, "at")) and team or nil
  end
  return blind
end

---@param self Entity
---@param view View
local function display(self, view)
  if not (view.player and view.player.exists and view.player:is("actor")) then
    return
  end
  local team, cells, seen, hidden = teams.of(view.player), {}, {}, {}
  local watchers = all_watchers()[team]
  -- A team that is gone has nothing left to hide the fight from.
  if not watchers[1] or pell.outcome() then
    return
  end
  for _, watcher in ipairs(watchers) do
    local radius = math.floor(watcher:stat("vision")) + math.max(watcher.footprint.x, watcher.footprint.y) - 1
    for _, cell in
      ipairs(pell.grid.radius(watcher.at --[[@as Cell]], radius))
    do
      if not seen[cell] and self:call("sees", watcher, cell) then
        cells[#cells + 1], seen[cell] = cell, true
      end
    end
  end
  for _, entity in
    ipairs(pell.grid.within(watchers[1].at --[[@as Cell]], math.max(pell.grid.size())))
  do
    hidden[#hidden + 1] = not is_seen(self, team, watchers, entity) and entity or nil
  end
  view:sight({ side = team, cells = cells, hidden = hidden })
end

---@param action Action
local function refuse_the_unseen(_, action)
  for _, target in ipairs(action.targets or {}) do
    if action.actor:is("actor") and not sight.sees(action.actor, target) then
      return action:cancel("it cannot see that")
    end
  end
end

---@class SightScript
---@field sees fun(self: Entity, watcher: Entity, cell: Cell): boolean whether it sees a cell, at most `vision` away
---@field notices (fun(self: Entity, watcher: Entity, entity: Entity): boolean)? whether it sees what stands on such a cell
---@field [string] any

---Completes the script of a rule that says what actors see. The rule hides the rest from the window and the log, and
---refuses a command whose target is not seen.
---@param script SightScript
---@return table
function sight.script(script)
  script.notices = script.notices or function()
    return true
  end
  script.unseen_by, script.display, script.on_any_intent = unseen_by, display, refuse_the_unseen
  ---@param self Entity
  script.created = function(self)
    self:tag("sight.rule")
  end
  return script
end

return sight
