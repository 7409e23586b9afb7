-- Which of its unusual actions the tactician glances at on a turn. Each such action is an idea, and so is holding one.
--
-- It always glances at an idea in a new phase of the fight, and at one that has paid better than anything else that it
-- has now. Any other glance waits until there is credit for it.
local choices = require("core.search.choices")
local look = require("core.search.look")
local space = require("core.space")

local ideas = {}

-- How many cells it tries, besides two for each foe.
local FEW_CELLS, MOST_FOES = 4, 4
-- A long look reaches the fight if the foe is this near.
local NEAR = 6

---What the brain remembers of an idea.
---@class IdeaNote
---@field rest integer? for how many turns it last rested
---@field due integer? the turn on which its rest ends
---@field situation integer? as it was at the last glance
---@field phases integer a bit for each phase in which it has had one
---@field best_rate number the best that any has shown since it was last found to be worse than the habit
---@field is_tried boolean? whether it has had a long look with a foe near
---@field has_won boolean? whether it has ever been used for an effect that comes later
---@field lost_rate number? its rate when it last lost a long look
---@field trusted_gain number? its gain when it won one
---@field is_proven boolean? whether it has also beaten a habit that was hurting the foe
---@field hold number? for how long it is best held
---@field place integer? which of its forms was best

---@class Idea
---@field offer Offer
---@field note IdeaNote
---@field glances Glance[] best first
---@field rate number that of the best
---@field speed number of ideas that gain alike, the quickest is tried first
---@field is_owed boolean whether it gets a long look whatever the credit

---How badly the worst hurt of a side is hurt, in fifths of its health.
---@param side Side
---@return integer
local function wounds_of(side)
  local wounds = 0
  for index, health in ipairs(side.health) do
    wounds = math.max(wounds, math.floor(5 * (1 - health / side.full[index])))
  end
  return wounds
end

---What most often changes an action's worth: wounds, how near the foe is, and how many there are.
---@param search Search
---@return integer situation
---@return integer phases a coarser summary, with a bit each for: apart, engaged, hurt, and a foe near death
---@return boolean is_near
local function summarise(search)
  local foes, wounds = search.sides.foes.actors, wounds_of(search.sides.allies)
  local distance = foes[1] and space.distance(search.actor, foes[1]) or math.huge
  local range = distance <= 1 and 0 or distance <= 3 and 1 or distance <= 8 and 2 or 3
  local phases = (distance > 1 and 1 or 2) | (wounds >= 2 and 4 or 0) | (wounds_of(search.sides.foes) >= 4 and 8 or 0)
  return wounds + 10 * range + 100 * #foes, phases, distance <= NEAR
end

---@param search Search
---@param offer Offer
---@param note IdeaNote
---@param is_held boolean
---@return Glance[]
local function survey(search, offer, note, is_held)
  local is_many = offer.takes.cell ~= nil and offer.takes.option == nil
  local most = is_many and FEW_CELLS + 2 * math.min(MOST_FOES, #search.sides.foes.actors) or nil
  local forms = choices.of(search.actor, offer, search.sides, is_held and (note.hold or 2000) or nil, most)
  -- Against one foe, the form that was best last time most likely still is.
  local again = note.place and #search.sides.foes.actors == 1 and look.survey(search, { forms[note.place] })
  if again and again[1] and again[1].rate > note.best_rate / 2 then
    return again
  end
  local glances = look.survey(search, forms)
  local best = glances[1]
  for place, form in ipairs(best and forms or {}) do
    note.place = form == best.choice and best.rate > 0 and place or note.place
  end
  if best and is_held and not note.hold then
    glances = look.survey(search, choices.held(best.choice --[[@as Choice]]))
    note.hold = glances[1] and glances[1].rate > 0 and glances[1].choice.hold or nil
  end
  return glances
end

---Those that have paid best come first.
---@param memory table
---@param offers Offer[]
---@return { offer: Offer, note: IdeaNote, is_held: boolean, best_rate: number }[]
local function queue(memory, offers)
  local entries = {}
  for _, offer in ipairs(offers) do
    for _, is_held in ipairs(offer.hold and { false, true } or { false }) do
      local key = is_held and "hold " .. offer.id or offer.id
      local note = memory.notes[key] or { phases = 0, best_rate = 0 }
      memory.notes[key] = note
      entries[#entries + 1] = { offer = offer, note = note, is_held = is_held, best_rate = note.best_rate }
    end
  end
  return look.sort(entries, "best_rate")
end

---The ideas that are worth a thought now, best first.
---@param search Search
---@param offers Offer[]
---@return Idea[]
function ideas.gather(search, offers)
  local memory, found, rate_to_beat = search.memory, {}, 0
  local situation, phases, is_near = summarise(search)
  for _, entry in ipairs(queue(memory, offers)) do
    local note, steps = entry.note, search.steps
    local is_awake = (note.due or 0) <= memory.turn or note.situation ~= situation
    local is_owed = is_near and (not note.is_tried or note.has_won and (note.due or 0) <= memory.turn)
    local is_new_phase = phases & ~note.phases ~= 0
    local is_free = is_owed or is_new_phase or is_awake and look.is_faster(note.best_rate, rate_to_beat)
    local glances = (is_free or is_awake and memory.credit > 0) and survey(search, entry.offer, note, entry.is_held)
    local best = glances and glances[1]
    if best then
      memory.credit = memory.credit - (is_free and 0 or search.steps - steps)
      note.situation, note.phases, note.best_rate = situation, note.phases | phases, math.max(note.best_rate, best.rate)
    end
    if best and not best.is_wasteful then
      rate_to_beat = note.trusted_gain and math.max(rate_to_beat, best.rate) or rate_to_beat
      local idea = { offer = entry.offer, note = note, glances = glances, rate = best.rate, speed = -best.ticks }
      found[#found + 1], idea.is_owed = idea, is_owed or is_new_phase and best.echo > 0
    end
  end
  return look.sort(look.sort(found, "speed"), "rate")
end

return ideas
