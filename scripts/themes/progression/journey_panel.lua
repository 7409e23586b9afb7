-- The Journey tab: what to do here, the themes, and the environments with what each has paid.
local campaign = require("themes.progression.campaign")
local circuit = require("themes.progression.circuit")
local themes = require("themes.themes")

local journey = {}

local TITLE = "Journey"

---@param hero Entity
---@param label string
---@param command string
---@param detail string
---@return PanelItem
local function button(hero, label, command, detail)
  return { label = label, command = command, detail = detail, state = hero:can(command) and "open" or "locked" }
end

---@param state table
---@param view View
local function show_here(state, view)
  local hero, stage = state.hero, campaign.stage()
  local master = stage.master
  local stakes = stage.number < state.newest and "A defeat here opens nothing."
    or ("A defeat here opens the %s."):format(circuit.stage(state.newest + 1).name)
  view:panel({
    title = TITLE,
    opens = true,
    text = ('%s. %s\n\n%s: "%s"'):format(stage.name, stage.environment.description, master.name, master.params.lesson),
    items = {
      button(hero, "Enter the tournament", "enter_tournament", "Each wave pays gold and mastery XP. " .. stakes),
      button(hero, "Spar with " .. master.name, "spar", master.description),
      button(hero, "Leave the bout or drill", "leave", "You keep what you have earned."),
    },
  })
end

---@param hero Entity
---@param view View
local function show_themes(hero, view)
  local items, current = {}, themes.current(hero)
  for index, id in ipairs(themes.ids()) do
    local theme = themes.definition(id)
    items[index] = {
      label = ("%s %.0f"):format(theme.name, hero:stat(theme.params.mastery)),
      detail = theme.description,
      command = "choose_theme " .. id,
      state = current and current.definition == theme and "on" or themes.is_locked(hero, id) and "locked" or "open",
      row = 1,
      column = index,
    }
  end
  view:panel({ title = TITLE, text = "Themes, with your mastery", items = items })
end

---@param hero Entity
---@param view View
local function show_versatility(hero, view)
  local track = hero:find("martial_versatility")
  if track then
    local count, bonus = hero:stat("mastered_themes"), hero:stat("versatility")
    local item = {
      label = ("%s: %.0f of %d themes, +%.0f%% damage"):format(track.name, count, #themes.ids(), bonus * 100),
      detail = track.description .. " All four give Theme Shift.",
      state = bonus > 0 and "on" or "locked",
    }
    view:panel({ title = TITLE, items = { item } })
  end
end

---@param number integer
---@return string
local function earnings(number)
  local record = campaign.record(number)
  if record.ticks == 0 then
    return "No gold an hour yet: win a wave to measure it."
  end
  return ("%.0f gold an hour. Best wave: %d."):format(record.gold * campaign.HOUR / record.ticks, record.best)
end

---@param state table
---@param view View
local function show_environments(state, view)
  local items = {}
  for number = 1, state.newest + 1 do
    local stage, is_open = circuit.stage(number), number <= state.newest
    local news = is_open and earnings(number) or "Opens when you fall in the tournament before it."
    items[number] = {
      label = ("%d  %s"):format(number, stage.name),
      detail = ("%s, %s. %s"):format(stage.master.name, stage.theme.name, news),
      command = "travel " .. number,
      state = number == state.stage and "on" or is_open and "open" or "locked",
    }
  end
  view:panel({ title = TITLE, text = "Environments: click to travel", items = items })
end

---@param rule Entity
---@param view View
function journey.show(rule, view)
  show_here(rule.state, view)
  show_themes(rule.state.hero, view)
  show_versatility(rule.state.hero, view)
  show_environments(rule.state, view)
end

return journey
