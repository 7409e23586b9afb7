-- What the parts of a campaign share. Its state is on the `campaign` rule:
--   hero     the player's actor
--   stage    the number of the environment that the hero is in
--   newest   the number of the last one opened
--   records  for each open one, what its tournament has paid
local channel = require("core.channel")
local circuit = require("themes.progression.circuit")
local equipment = require("core.equipment")
local themes = require("themes.themes")

local campaign = {}

campaign.HOUR = 3600 * 1000

---@class StageRecord
---@field gold number
---@field ticks integer spent in its tournament
---@field best integer the highest wave cleared

---@return Entity
function campaign.rule()
  return pell.world:find("campaign_rule") or error("this needs a campaign; add `rules+: [campaign]` to the ruleset")
end

---@return Stage
function campaign.stage()
  return circuit.stage(campaign.rule().state.stage)
end

---@param number integer? the current stage by default
---@return StageRecord
function campaign.record(number)
  local state = campaign.rule().state
  return state.records[number or state.stage]
end

---What a base grows to at a compound rate, at a place in a series that starts from 1.
---@param base number
---@param rate number
---@param place integer
---@return number
function campaign.grown(base, rate, place)
  return base * (1 + rate) ^ (place - 1)
end

---Brings in a foe, as strong as a stage makes it and `power` times that.
---@param what Reference
---@param at Cell
---@param power number
---@param stage integer? the current one by default
---@return Entity
function campaign.spawn_foe(what, at, power, stage)
  local rule, foe = campaign.rule(), pell.spawn(what, at)
  power = campaign.grown(power, rule.params.stage_growth, stage or rule.state.stage)
  foe:attach({ is = "themes.seasoned", power = power })
  foe:set_stat("hp", foe:stat("max_hp"))
  return foe
end

---Shows a headline for a while, and logs it.
---@param text string
---@param detail string
---@param color string
function campaign.announce(text, detail, color)
  local rule = campaign.rule()
  rule.state.banner = { text = text, detail = detail, color = color }
  rule:countdown(rule.params.banner_time, "banner")
  pell.log("{text}. {detail}", rule.state.banner, color)
end

---@param entity Entity
local function end_waits(entity)
  entity:cancel("cooldown")
  for _, attachment in ipairs(entity.attachments) do
    end_waits(attachment)
  end
end

---Leaves an actor as a long rest would: out of combat, with full pools and no cooldowns.
---@param actor Entity
function campaign.rest(actor)
  channel.interrupt(actor, "it rests")
  for _, status in ipairs(actor:all("status")) do
    if status:timer("expire") then
      status:call("expire")
    end
  end
  end_waits(actor)
  actor:delay(-(actor:timer("turn") or 0))
  actor:set_stat("hp", actor:stat("max_hp"))
  for _, regeneration in ipairs(actor:all("regeneration")) do
    actor:set_stat(regeneration.params.pool, actor:stat(regeneration.params.full))
  end
end

---Ends what the hero is doing, and starts something else.
---@param activity Reference
function campaign.begin(activity)
  local rule = campaign.rule()
  local hero = rule.state.hero
  for _, old in ipairs(hero:all("activity")) do
    old:remove()
  end
  rule:cancel("banner")
  campaign.rest(hero)
  hero:attach(activity)
end

---@param number integer
function campaign.travel(number)
  campaign.rule().state.stage = number
  campaign.begin("themes.visit")
end

---Opens the next environment and goes there. Its master teaches the hero the next theme.
---@return Stage
function campaign.open_next()
  local state = campaign.rule().state
  local hero, stage = state.hero, circuit.stage(state.newest + 1)
  local is_new = themes.is_locked(hero, stage.theme.id)
  state.newest, state.records[stage.number] = stage.number, { gold = 0, ticks = 0, best = 0 }
  campaign.travel(stage.number)
  pell.log("{master} teaches {hero} the {theme} theme at the {place}.", {
    master = stage.master.name,
    hero = hero,
    theme = stage.theme.name,
    place = stage.name,
  }, "gold")
  themes.unlock(hero, stage.theme.id)
  themes.enter(hero, stage.theme.id)
  for _, gift in ipairs(is_new and stage.master.params.gifts or {}) do
    equipment.give(hero, gift)
  end
  return stage
end

---Why an actor cannot turn to something else now, if it cannot.
---@param actor Entity
---@return string?
function campaign.refusal(actor)
  return actor:has("bout") and "it is in a bout; leave that first" or nil
end

return campaign
