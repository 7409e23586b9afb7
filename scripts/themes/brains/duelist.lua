-- Closes in with whichever carried weapon gets the most past its foe's armour each second.
local ai = require("core.ai")
local equipment = require("core.equipment")
local estimate = require("themes.brains.estimate")
local rack = require("themes.armed.rack")

---@param weapon Entity
---@param foe Entity
---@return number
local function worth(weapon, foe)
  local params = weapon.params
  return estimate.past_armor(estimate.mean(params.damage, weapon.owner), foe, params.penetration) / params.interval
end

---@param self Entity
---@param foe Entity
---@return boolean
local function swap_for_better(self, foe)
  local actor = self.owner
  local held = equipment.weapon(actor)
  local best, to_beat = nil, held and worth(held, foe) * (1 + self.params.margin) or 0
  local words, by_word = equipment.words(actor)
  for _, word in ipairs(words) do
    local weapon = by_word[word]
    if rack.holds(actor, weapon) and worth(weapon, foe) > to_beat then
      best, to_beat = word, worth(weapon, foe)
    end
  end
  return best ~= nil and actor:try("swap", { option = best })
end

return ai.brain(function(self, actor, foe)
  return ai.use_tactics(actor, foe) or swap_for_better(self, foe) or ai.attack(actor, foe) or ai.approach(actor, foe.at)
end)
