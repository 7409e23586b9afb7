-- Which of its unusual actions the tactician glances at on a turn. Each such action is an idea, and so is holding one.
--
-- It always glances at an idea that is new, and at one that has paid better than anything else that it has now. It
-- borrows for a glance in a new phase of the fight. Any other glance waits until there is credit for it.
local choices = require("core.search.choices")
local credit = require("core.search.credit")
local lingering = require("core.search.lingering")
local look = require("core.search.look")
local notes = require("core.search.notes")
local setups = require("core.search.setups")
local stage = require("core.search.stage")

local ideas = {}

-- How many cells it tries, besides two for each foe, and how many directions, besides one for each.
local FEW_CELLS, FEW_DIRECTIONS, MOST_FOES = 4, 2, 4
-- If this many forms do nothing, the rest are taken to do the same.
local SILENT_FORMS = 2
-- In commands.
local GLANCE_COST = 2.5

---@class Idea
---@field offer Offer
---@field note IdeaNote
---@field glances Glance[] best first
---@field rate number that of the best
---@field speed number of ideas that gain alike, the quickest is tried first
---@field has_echo boolean whether its timers are newly seen to do good

---Whether its side has just been hurt, and following its habit would lose more before its next turn, as in a beam.
---@param search Search
---@return boolean
local function is_in_harm(search)
  local usual = search.memory.is_hurt and look.at_habit(search)
  return usual and usual.gain + usual.drift < 0 or false
end

---The likeliest forms of an action that would be accepted.
---@param search Search
---@param offer Offer
---@param hold number?
---@return Choice[]
local function likely_forms(search, offer, hold)
  local takes, foes, most = offer.takes, math.min(MOST_FOES, #search.sides.foes.actors), nil
  if takes.option == nil and takes.cell ~= nil then
    most = FEW_CELLS + 2 * foes
  elseif takes.option == nil and takes.direction ~= nil and foes > 0 then
    most = FEW_DIRECTIONS + foes
  end
  return choices.of(search.actor, offer, search.sides, hold, most)
end

---Glances at each length of hold, unless both this one and the longest do nothing.
---@param search Search
---@param note IdeaNote
---@param glance Glance
---@return Glance[]?
local function survey_holds(search, note, glance)
  local forms = choices.held(glance.choice --[[@as Choice]])
  if glance.gain == 0 and glance.echo == 0 and look.glance(search, forms[#forms], 1).gain == 0 then
    return nil
  end
  local glances = look.survey(search, forms)
  note.hold = glances[1] and glances[1].rate > 0 and glances[1].choice.hold or nil
  return glances
end

---@param search Search
---@param offer Offer
---@param note IdeaNote
---@param is_held boolean
---@param is_new_phase boolean
---@return Glance[]
local function survey(search, offer, note, is_held, is_new_phase)
  local forms = likely_forms(search, offer, is_held and (note.hold or 2000) or nil)
  forms = note.lingers and lingering.useful_forms(search, note.lingers, forms) or forms
  -- Against one foe, the form that was best last time most likely still is.
  local is_duel = #search.sides.foes.actors == 1 and not (note.lingers or note.prepares)
  local again = note.place and is_duel and look.survey(search, { forms[note.place] }, nil, { forms = 1, echoes = 0 })
  if again and again[1] and again[1].rate > note.best_rate / 2 then
    return again
  end
  local can_afford_all = credit.left(search, "glances") >= GLANCE_COST * #forms
  -- The way out of a beam is seldom toward the foe or away from it.
  local may_dodge = note.moves and is_in_harm(search)
  local tries_all = offer.takes.option ~= nil or offer.takes.target ~= nil or can_afford_all or may_dodge
  local glances = look.survey(search, forms, nil, {
    forms = tries_all and math.huge or SILENT_FORMS,
    echoes = (is_new_phase or note.has_echoed) and SILENT_FORMS or 0,
    is_relative = note.is_quiet,
  })
  local best = glances[1]
  if not best then
    return glances
  end
  lingering.measure(search, note, best)
  if note.lingers then
    lingering.count(search, note.lingers, glances)
  end
  if note.prepares then
    setups.count(search, note.prepares, best)
  end
  note.has_echoed = note.has_echoed or best.echo ~= 0
  for place, form in ipairs(forms) do
    note.place = form == best.choice and best.rate > 0 and place or note.place
  end
  return is_held and not note.hold and survey_holds(search, note, best) or glances
end

---Those that have paid best come first. Equals take it in turn, so that one is not always left until the credit is gone.
---@param search Search
---@param offers Offer[]
---@return { offer: Offer, note: IdeaNote, is_held: boolean, best_rate: number }[]
local function queue(search, offers)
  local entries = {}
  for index = 1, #offers do
    local offer = offers[(index + search.seed) % #offers + 1]
    for _, is_held in ipairs(offer.hold and { false, true } or { false }) do
      local note = notes.of(search, is_held and "hold " .. offer.id or offer.id)
      entries[#entries + 1] = { offer = offer, note = note, is_held = is_held, best_rate = note.best_rate }
    end
  end
  return look.sort(entries, "best_rate")
end

---Whether a crowd has just gathered, and this idea is one that might gain by it.
---@param entry { note: IdeaNote, is_held: boolean }
---@param new_phases integer
---@return boolean
local function may_suit_a_new_crowd(entry, new_phases)
  return new_phases & stage.MOBBED ~= 0 and not (entry.note.moves or entry.is_held)
end

---@param search Search
---@param entry { note: IdeaNote, is_held: boolean }
---@param situation integer
---@param new_phases integer
---@param rate_to_beat number
---@return boolean
local function is_worth_a_glance(search, entry, situation, new_phases, rate_to_beat)
  local note = entry.note
  -- Asking about every form is slow, so an idea with none that is accepted waits for a change.
  if note.refused and note.refused.situation == situation and search.memory.turn < note.refused.ends then
    return false
  end
  local is_awake = notes.is_due(search, note) or note.situation ~= situation
  local may_be_a_heal, needs_probe = new_phases & stage.HURT ~= 0 and note.is_quiet, notes.needs_probe(search, note)
  return note.phases == 0
    or may_be_a_heal
    or note.lingers and note.has_won and notes.is_due(search, note)
    or may_suit_a_new_crowd(entry, new_phases)
    or note.moves and is_in_harm(search)
    or needs_probe and not note.probed
    or is_awake and (look.is_faster(note.best_rate, rate_to_beat) or credit.left(search, "glances") > 0)
    or (new_phases ~= 0 and note.is_quiet or needs_probe) and credit.can_borrow(search)
end

---Looks for a way to unlock an action that is refused, once blows are being struck.
---@param search Search
---@param offer Offer
---@param note IdeaNote
local function seek_setup(search, offer, note)
  if search.memory.is_engaged and not note.has_sought_setup and credit.can_borrow(search) then
    local setup = setups.find(search, offer)[1]
    note.has_sought_setup = true
    if setup then
      local first = notes.of(search, setup.first)
      first.prepares, first.best_rate = setup, setup.rate
      notes.forget_losses(first)
    end
  end
end

---The ideas that are worth a thought now, best first.
---@param search Search
---@param offers Offer[]
---@return Idea[]
function ideas.gather(search, offers)
  local found, rate_to_beat = {}, 0
  local situation, phases = stage.of(search.sides)
  for _, entry in ipairs(queue(search, offers)) do
    local offer, note = entry.offer, entry.note
    local new_phases = phases & ~note.phases
    if may_suit_a_new_crowd(entry, new_phases) then
      notes.forget_losses(note)
    end
    local glances = is_worth_a_glance(search, entry, situation, new_phases, rate_to_beat)
      and survey(search, offer, note, entry.is_held, new_phases ~= 0)
    local best = glances and glances[1]
    if best then
      note.is_quiet, note.moves, note.refused =
        note.is_quiet or note.phases == 0 and best.gain == 0, best.has_moved, nil
      note.situation, note.phases, note.best_rate = situation, note.phases | phases, math.max(note.best_rate, best.rate)
    elseif glances and not (note.lingers or offer.by:timer("cooldown")) then
      local ends = search.memory.turn + notes.FIRST_REST
      note.refused = not note.trusted_gain and { situation = situation, ends = ends } or nil
      seek_setup(search, offer, note)
    end
    if best and not best.is_wasteful then
      rate_to_beat = note.trusted_gain and math.max(rate_to_beat, best.rate) or rate_to_beat
      local idea = { offer = offer, note = note, glances = glances, rate = best.rate, speed = -best.ticks }
      found[#found + 1], idea.has_echo = idea, new_phases ~= 0 and best.echo > 0
    end
  end
  return look.sort(look.sort(found, "speed"), "rate")
end

return ideas
