-- Damage, healing and death.
--
-- The armour policy comes first, then whatever hears `incoming`. The amount is floored once, at the end.
local pools = require("core.pools")
local teams = require("core.teams")

local damage = {}

---@class Damage: Event
---@field target Entity
---@field source Entity? the actor to blame
---@field by Entity? the ability, status or trap that did it
---@field strike Strike? nil if it came straight from a status or a trap
---@field dealt integer the amount in the end
---@field lost number how much of that was health that the target had
---@field at Cell where the target stood
local Damage = pell.event_type("incoming")

local check_details = pell.option_checker("detail", "source by tags strike")
local multiply = Damage.multiply

---A factor below zero counts as zero. Otherwise too much protection would turn what armour has stopped into damage.
---@param name string
---@param factor number
function Damage:multiply(name, factor)
  return multiply(self, name, type(factor) == "number" and factor < 0 and 0 or factor)
end

-- So that 10 × 1.1 × 10, which floats put a hair under 110, is not floored to 109.
local EPSILON = 1e-7

---What an actor was about to do on the very tick of its death still happens, or the order of timers would break ties.
---Its statuses and regeneration are things done to it, and end with it.
---@param actor Entity
local function finish_what_is_due(actor)
  for _, part in ipairs(actor:with_timers()) do
    if part.exists and (part:is("channelling") or not (part:is("status") or part:is("regeneration"))) then
      part:run_due_timers()
    end
  end
end

---@param entity Entity?
---@return string?
local function team_behind(entity)
  local owner = entity and entity.exists and entity.owner
  return owner and owner.names.actor and teams.of(owner) or nil
end

---The team of its source or, failing that, of whoever made the status or the trap that did it.
---@param blow Damage
---@return string
local function side_of(blow)
  local by = blow.by
  return team_behind(blow.source)
    or by and by.exists and (team_behind(by.source) or by.state["damage.team"])
    or "nobody"
end

---The ability or status that did it, or else the weapon.
---@param blow Damage
---@return string
local function means_of(blow)
  local by = blow.by and not blow.by:is("basic") and blow.by or blow.strike and blow.strike.weapon
  return by and by.exists and by.name or "other"
end

---@param blow Damage
local function die(blow)
  local target = blow.target
  if target:is("dead") or target:is("dying") then
    return
  end
  -- Tagged meanwhile, or two who hurt each other as they die would never finish.
  target:tag("dying")
  local is_spared = not blow:emit("dying")
  if target.exists and not is_spared then
    finish_what_is_due(target)
  end
  if not target.exists then
    return
  end
  target:tag("dying", false)
  local health = target:stat("hp")
  target:set_stat("hp", is_spared and math.max(1, health) or 0)
  if is_spared then
    -- The point that it keeps was not lost after all.
    local kept = math.min(blow.lost, target:stat("hp") - health)
    return kept > 0 and pell.measure("damage", -kept, side_of(blow), means_of(blow)) or nil
  elseif health > 0 then
    pell.measure("damage", health, side_of(blow), means_of(blow))
  end
  blow.at = target.at or blow.at
  target:tag("dead")
  target:place(nil)
  target:set_dormant(true)
  pell.log("{target} dies.", blow, "red")
  pell.observe("{target} dies", blow, true)
  pell.measure("time_to_kill", pell.now(), side_of(blow))
  -- Before `died`, whose handlers may start timers of their own.
  for _, part in ipairs(target:with_timers()) do
    part:cancel()
  end
  -- The action that it died in still spends its time, which would give it another turn.
  pell.defer(function()
    if target.exists and target:is("dead") then
      target:cancel("turn")
    end
  end)
  blow:emit("died")
end

local HIT = {
  plain = "{source} hits {target} for {dealt}.",
  by_ability = "{source} hits {target} with {by} for {dealt}.",
}
local CRITICAL_HIT = {
  plain = "{source} critically hits {target} for {dealt}.",
  by_ability = "{source} critically hits {target} with {by} for {dealt}.",
}

---@param blow Damage
local function announce(blow)
  local strike, color = blow.strike, blow.target.params.team == "player" and "red" or "white"
  if strike then
    local lines = strike.critical and CRITICAL_HIT or HIT
    pell.log(blow.by and not blow.by:is("basic") and lines.by_ability or lines.plain, blow)
  else
    pell.log(blow.by and "{target} takes {dealt} from {by}." or "{target} takes {dealt}.", blow)
  end
  pell.float(blow.at, blow.dealt, strike and strike.critical and "gold" or color)
end

---@param target Entity
---@param source Entity?
---@param by Entity?
---@param tags string[]?
---@param strike Strike?
---@return Damage
local function damage_to(target, source, by, tags, strike)
  return Damage.new({
    target = target,
    source = source,
    by = by,
    tags = tags,
    strike = strike,
    at = target.at,
    dealt = 0,
    lost = 0,
  })
end

---@param blow Damage
---@param amount number
---@return Damage
local function inflict(blow, amount)
  local target = blow.target
  if not teams.is_standing(target) then
    return blow
  end
  blow:set("amount", amount)
  if not blow:is("pure") then
    pell.world:find("armor_policy"):invoke("apply", blow)
  end
  if not blow:emit("incoming") then
    pell.log("{target} is unharmed: {cancelled}.", blow, "grey")
    return blow
  elseif not target.at then
    return blow
  end
  blow.dealt = math.floor(math.max(blow:get("amount"), blow:get("minimum"), 0) + EPSILON)
  blow.lost = -pools.add(target, "hp", -blow.dealt, side_of(blow), means_of(blow))
  announce(blow)
  if blow.lost > 0 then
    blow:emit("damaged")
  end
  if target.exists and target:stat("hp") <= 0 then
    die(blow)
  end
  return blow
end

---Hurts an actor. The tag "pure" passes armour.
---@param target Entity
---@param amount number
---@param details { source: Entity?, by: Entity?, tags: string[]?, strike: Strike? }?
---@return Damage
function damage.deal(target, amount, details)
  details = check_details(details or {})
  return inflict(damage_to(target, details.source, details.by, details.tags, details.strike), amount)
end

---Deals the damage of a strike that has landed.
---@param strike Strike
---@return Damage
function damage.of_strike(strike)
  return inflict(damage_to(strike.target, strike.attacker, strike.by, strike.tags, strike), strike:get("damage"))
end

---Kills an actor outright, unless something cancels its `dying`.
---@param target Entity
---@param details { source: Entity?, by: Entity?, tags: string[]?, strike: Strike? }?
function damage.kill(target, details)
  details = check_details(details or {})
  local blow = damage_to(target, details.source, details.by, details.tags, details.strike)
  if teams.is_standing(target) then
    blow.lost = -pools.add(target, "hp", -target:stat("hp"), side_of(blow), means_of(blow))
    die(blow)
  end
end

---@param cause Entity
---@param team string
local function note_team(cause, team)
  for _, effect in ipairs(cause:effects()) do
    effect.state["damage.team"] = team
  end
  for _, attachment in ipairs(cause.attachments) do
    note_team(attachment, team)
  end
end

---Notes an actor's team on all that it or its attachments have caused, so that their damage counts for that side once
---the actor is removed.
---@param actor Entity
function damage.bequeath(actor)
  note_team(actor, teams.of(actor))
end

---Restores health, up to the maximum, and logs it. Only a standing actor regains any.
---@param target Entity
---@param amount number
---@return number regained
function damage.heal(target, amount)
  local regained = teams.is_standing(target) and pools.add(target, "hp", amount) or 0
  if regained > 0 then
    pell.log("{target} regains {regained} health.", { target = target, regained = regained }, "green")
    pell.float(target.at, pell.format("+{regained}", { regained = regained }), "green")
  end
  return regained
end

return damage
