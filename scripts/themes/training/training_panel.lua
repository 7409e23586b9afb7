-- The Training tab: a row of drills for each attribute, skipping time, and managers.
local campaign = require("themes.progression.campaign")
local training = require("themes.training.training")

local panel = {}

local TITLE = "Training"

---@param stat string
---@return string
local function titled(stat)
  return (stat:gsub("^%l", string.upper))
end

---@param hero Entity
---@param view View
local function show_drills(hero, view)
  local rows, stats, rates, speed = {}, {}, training.rates(), hero:stat("training_speed")
  for _, drill in ipairs(pell.definitions("drill")) do
    local stat = drill.params.trains
    if not rows[stat] then
      rows[stat], stats[#stats + 1] = {}, stat
    end
    table.insert(rows[stat], {
      label = pell.format("{name} {rate}/h", { name = drill.name, rate = training.tier_rate(drill) }),
      detail = drill.description,
      command = "train " .. drill.id,
      state = hero:has(drill.key) and "on" or campaign.refusal(hero) and "locked" or "open",
      row = 1,
      column = #rows[stat] + 1,
    })
  end
  for _, stat in ipairs(stats) do
    local text = ("%s %.2f, gaining %.1f an hour"):format(titled(stat), hero:base(stat), (rates[stat] or 0) * speed)
    view:panel({ title = TITLE, text = text, items = rows[stat] })
  end
end

---@param rule Entity
---@param hero Entity
---@param view View
local function show_skips(rule, hero, view)
  local items, drill = {}, hero:find("drill")
  for index, hours in ipairs(rule.params.skips) do
    local state = hero:can("skip_hours", { number = hours }) and "open" or "locked"
    local label = ("Skip %s h"):format(hours)
    items[index] = { label = label, command = "skip_hours " .. hours, state = state, row = 1, column = index }
  end
  local text = drill and ("%s: %s"):format(drill.name, drill.description) or "Pick a drill below."
  local speed = ("\nWhile it is paying, skip ahead at its rate. Training speed: %.0f%%."):format(
    hero:stat("training_speed") * 100
  )
  view:panel({ title = TITLE, text = text .. speed, items = items })
end

---@param hero Entity
---@param view View
local function show_managers(hero, view)
  local items = {}
  for index, manager in ipairs(pell.definitions("manager")) do
    local count = training.hired(manager)
    local values = {
      name = manager.name,
      price = training.price(manager),
      count = count,
      stat = titled(manager.params.trains),
      now = training.managed_rate(manager, count),
      next = training.managed_rate(manager, count + 1),
    }
    items[index] = {
      label = pell.format("Hire a {name}: {price} gold", values),
      detail = pell.format("{count} hired, for {now} {stat} an hour. One more makes it {next}.", values),
      command = "hire " .. manager.id,
      state = hero:stat("gold") >= values.price and "open" or "locked",
    }
  end
  local text = ("Managers train you at all times. You have %.0f gold."):format(hero:stat("gold"))
  view:panel({ title = TITLE, text = text, items = items })
end

---@param rule Entity
---@param view View
function panel.show(rule, view)
  local hero = campaign.rule().state.hero
  show_skips(rule, hero, view)
  show_drills(hero, view)
  show_managers(hero, view)
end

return panel
