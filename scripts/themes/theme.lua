-- What every theme does: it earns mastery from the damage dealt in it, and shows its bonuses.
local mastery = require("themes.mastery")

---@param self Entity
local function enter(self)
  self:call("refresh")
  pell.emit("theme_entered", { actor = self.owner, theme = self })
end

---@param theme Entity
---@param view View
local function show_mastery(theme, view)
  local actor, params = theme.owner, theme.params
  local level, top = math.floor(actor:stat(params.mastery)), actor:stat("max_mastery")
  if level < top then
    local xp, cost = actor:stat(params.xp), mastery.cost(theme, level + 1)
    view:meter({ label = ("XP to mastery %d"):format(level + 1), value = xp, max = cost, color = "gold" })
  end
  local items, last = {}, 0
  for index, bonus in ipairs(theme:all("mastery_bonus")) do
    local label = ("%d  %s"):format(bonus.params.level, bonus.name)
    items[index] = { label = label, detail = bonus.description, state = bonus.dormant and "locked" or "on" }
    last = math.max(last, bonus.params.level)
  end
  local text = last < top and "Level {level} of {top}. No bonus comes after {last}." or "Level {level} of {top}."
  text = pell.format(text, { level = level, top = top, last = last })
  view:panel({ title = theme.name .. " mastery", text = text, items = items })
end

return mastery.track({
  created = enter,
  enter = enter,

  ---@param self Entity
  ---@param hurt Damage
  on_deal = function(self, hurt)
    if hurt.target ~= self.owner then
      mastery.grant(self.owner, self.definition.id, hurt.lost * self.params.xp_per_hp)
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    view:badge({ label = self.name, detail = self.description, color = self.params.look.color })
    if view.player == self.owner then
      show_mastery(self, view)
    end
  end,
})
