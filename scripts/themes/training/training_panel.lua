-- The Training tab: a row of drills for each attribute, and managers. Skipping time has a tab of its own.
local campaign = require("themes.progression.campaign")
local training = require("themes.training.training")

local panel = {}

local TITLE, TOOLS = "Training", "Designer's tools"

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
  local items = {}
  for index, hours in ipairs(rule.params.skips) do
    local state = hero:can("skip_hours", { number = hours }) and "open" or "locked"
    local label = ("Skip %s h"):format(hours)
    items[index] = { label = label, command = "skip_hours " .. hours, state = state, row = 1, column = index }
  end
  local text = "Not part of the game: a player has to train or hire. To try a later stage, get a drill paying or "
    .. "hire a manager, and skip ahead at that rate."
  view:panel({ title = TOOLS, text = text, items = items, for_designer = true })
  if rule.state.skipped then
    local label = pell.format("{skipped} h skipped", rule.state)
    view:badge({ entity = hero, label = label, detail = "With the designer's tools.", color = "red" })
  end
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
  local drill = hero:find("drill")
  local text = drill and ("%s: %s"):format(drill.name, drill.description) or "Pick a drill below."
  view:panel({ title = TITLE, text = ("%s\nTraining speed: %.0f%%."):format(text, hero:stat("training_speed") * 100) })
  show_drills(hero, view)
  show_managers(hero, view)
  show_skips(rule, hero, view)
end

return panel
