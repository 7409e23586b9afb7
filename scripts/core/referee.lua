-- What the lab and the window ask about a fight, as the ruleset's `referee`. No function here may change the fight.
local choices = require("core.search.choices")
local loops = require("core.search.loops")
local teams = require("core.teams")
local worth = require("core.worth")

local referee = {}

-- Far enough to take in any fight.
local SIGHT = 200
-- The basic actions that a report should pass over, besides the plain ones.
local HOUSEKEEPING = { pick_up = true, swap = true }

---The brains that `pell playtest` compares, weakest first.
---@return string[]
function referee.ladder()
  return { "core.chaser", "core.tactician", "core.expert" }
end

---@param actor Entity
---@return number
local function health_of(actor)
  return teams.is_standing(actor) and actor:stat("hp") or 0
end

---What a study reports of each actor when a fight ends.
---@param actor Entity
---@return table<string, number>?
function referee.figures(actor)
  if actor:is("actor") or not actor.exists then
    local is_dead = not actor.exists or actor:is("dead")
    return { deaths = is_dead and 1 or 0, health_left = is_dead and 0 or actor:stat("hp") }
  end
end

---Whether an actor has won, its health, and that of all its foes. For one that has no team, any outcome is a win.
---@param actor Entity
---@return { has_won: boolean, health: number, foes_health: number }
function referee.standing(actor)
  local outcome, foes_health = pell.outcome(), 0
  for _, other in ipairs(pell.entities("actor")) do
    foes_health = foes_health + (teams.are_foes(actor, other) and health_of(other) or 0)
  end
  local has_won = actor.exists and outcome ~= nil and (not actor:is("actor") or outcome == teams.true_team(actor))
  return { has_won = has_won, health = health_of(actor), foes_health = foes_health }
end

---@param offer Offer
---@return boolean
local function is_notable(offer)
  local is_basic = offer.by.definition.pack == "core" and (choices.is_plain(offer.id) or HOUSEKEEPING[offer.id])
  return choices.is_allowed(offer) and not is_basic
end

---@param host Entity
---@param found table[]
---@param seen table<Definition, true>
local function add_passives(host, found, seen)
  for _, part in ipairs(host.attachments) do
    local definition = part.definition
    if not part.dormant then
      if part:is("ability") and not seen[definition] then
        seen[definition], found[#found + 1] = true, { id = definition.id, key = definition.key, name = part.name }
      end
      add_passives(part, found, seen)
    end
  end
end

---The abilities whose worth a playtest measures: an actor's actions, and then its passive ones.
---@param actor Entity
---@return { id: string, key: string, name: string, is_action: boolean? }[]
function referee.abilities(actor)
  local found, seen = {}, {}
  for _, offer in ipairs(actor:actions()) do
    local ability = { id = offer.id, key = offer.by.definition.key, name = offer.by.name, is_action = true }
    seen[offer.by.definition], found[#found + 1] = true, is_notable(offer) and ability or nil
  end
  add_passives(actor, found, seen)
  return found
end

---Those of an actor's actions that it could use now.
---@param actor Entity
---@param is_wanted fun(offer: Offer): boolean
---@return Offer[]
local function open_offers(actor, is_wanted)
  local found, sides = {}, nil ---@type Offer[], Sides?
  for _, offer in ipairs(actor:actions()) do
    if is_notable(offer) and is_wanted(offer) then
      sides = sides or worth.sides(actor, SIGHT)
      local is_open = choices.of(actor, offer, sides, nil, 1)[1]
        or offer.hold and choices.of(actor, offer, sides, 1, 1)[1]
      found[#found + 1] = is_open and offer or nil
    end
  end
  return found
end

---The ids of those of its `abilities` that an actor could use now.
---@param actor Entity
---@return string[]
function referee.open_actions(actor)
  local ids = {}
  for index, offer in ipairs(open_offers(actor, choices.is_allowed)) do
    ids[index] = offer.id
  end
  return ids
end

---The actions that are open to an actor whose brain is hand-written, and that `tactician` would try. To try
---the `better` brain, give it as the value of the setting `target`.
---@param actor Entity
---@param brain Entity
---@param is_news fun(ability: Entity): boolean
---@return { by: Entity, better: string, target: string }[]
function referee.overlooked(actor, brain, is_news)
  if brain:is("core.tactician") or brain:is("core.expert") or not actor:is("actor") then
    return {}
  end
  local found = {}
  for index, offer in
    ipairs(open_offers(actor, function(offer)
      return choices.is_unusual(offer) and is_news(offer.by)
    end))
  do
    -- A setting names `g2` as `g`.
    local group = actor.label and actor.label:match("^(.-)%d+$")
    local target = group and pell.labelled(group) and group or actor.label or actor.definition.id
    found[index] = { by = offer.by, better = "core.tactician", target = target .. ".brain" }
  end
  return found
end

---Commands that an actor could repeat without end, and with some gain, while no time passes.
---@param actor Entity
---@return Choice[]?
function referee.free_loop(actor)
  return loops.find(actor, worth.sides(actor, SIGHT))
end

---What `expert` would do in an actor's place, best first. Each is a command with its `score`.
---@param actor Entity
---@return table[]
function referee.advice(actor)
  return pell.imagine(0, function(future)
    local own = actor:find("core.expert")
    local brain = own or actor:attach("core.expert")
    future:finish()
    return brain:call("advise", actor)
  end)
end

return referee
