-- Mastery levels are stats. This earns them with XP, and keeps each bonus awake only from its level on.
local themes = require("themes.themes")

local mastery = {}

---The XP that it takes to reach a level from the one below.
---@param theme Definition|Entity
---@param level number
---@return integer
function mastery.cost(theme, level)
  return math.floor(theme.params.xp_base * level ^ theme.params.xp_exponent + 0.5)
end

---Wakes the bonuses whose level an actor has reached, and no others. A turn, XP and the inspector all do this;
---call it after setting a mastery stat from a script, to have the change at once.
---@param actor Entity
function mastery.refresh(actor)
  for _, track in ipairs(actor:all("mastery_track")) do
    track:call("refresh")
  end
end

---Gives XP in a theme, whether or not the actor is in it. At the highest level, XP is lost.
---@param actor Entity
---@param id string
---@param amount number
function mastery.grant(actor, id, amount)
  local theme = themes.definition(id)
  local start, top = math.floor(actor:base(theme.params.mastery)), actor:stat("max_mastery")
  local level, xp = start, actor:base(theme.params.xp) + amount
  while level < top and xp >= mastery.cost(theme, level + 1) do
    level, xp = level + 1, xp - mastery.cost(theme, level + 1)
  end
  actor:set_stat(theme.params.xp, level < top and xp or 0)
  if level > start then
    actor:set_stat(theme.params.mastery, level)
    pell.log("{actor} reaches {name} mastery {level}.", { actor = actor, name = theme.name, level = level }, "gold")
    mastery.refresh(actor)
    pell.emit("mastery_gained", { actor = actor, theme = theme, level = level })
  end
end

---Completes the script of a mastery track.
---@param script table
---@return table
function mastery.track(script)
  ---@param self Entity
  script.refresh = function(self)
    local level = self.owner:stat(self.params.mastery)
    for _, bonus in ipairs(self:all("mastery_bonus")) do
      if bonus.dormant ~= (level < bonus.params.level) then
        bonus:set_dormant(not bonus.dormant)
      end
    end
  end
  script.created = script.created or script.refresh
  script.stats_changed = script.refresh
  return script
end

return mastery
