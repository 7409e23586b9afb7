-- Shows what an actor carries, and lets it fall at death.
local equipment = require("core.equipment")

return {
  ---@param self Entity
  ---@param hurt Damage
  on_died = function(self, hurt)
    -- Deferred, so that a dying blow still has its weapon.
    pell.defer(function()
      for _, item in ipairs(self.params.drops_on_death and equipment.carried(hurt.target) or {}) do
        equipment.drop(item, hurt.at)
      end
    end)
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local actor = self.owner
    local weapon = equipment.weapon(actor)
    if weapon then
      local hands = equipment.grip(actor) == 2 and ", two hands" or ""
      view:badge({ label = weapon.name .. hands, detail = weapon.description, color = "white" })
    end
    local words, by_word = equipment.words(actor)
    if actor ~= view.player or not words[1] then
      return
    end
    local items = {}
    for index, word in ipairs(words) do
      local item = by_word[word]
      items[index] = { label = item.name, detail = item.description, state = item.dormant and "open" or "on" }
      items[index].command = item.dormant and "swap " .. word or nil
    end
    view:panel({ title = "Equipment", items = items })
  end,
}
