-- Weapons wear as they hit, faster the harder they hit, and in the end they break.
local equipment = require("core.equipment")
local pools = require("core.pools")

---@param weapon Entity?
---@return boolean
local function wears(weapon)
  return weapon ~= nil and weapon.exists and not weapon:is("natural") and weapon:stat("max_durability") > 0
end

---@param self Entity
---@param weapon Entity
---@return boolean
local function is_worn(self, weapon)
  return weapon:stat("durability") <= self.params.warn_at * weapon:stat("max_durability")
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_any_hit = function(self, strike)
    local weapon = strike.weapon --[[@as Entity]]
    if not wears(weapon) then
      return
    end
    local was_worn = is_worn(self, weapon)
    pools.add(weapon, "durability", -(self.params.per_hit + strike.hurt.dealt // self.params.damage_per_point))
    if weapon:stat("durability") <= 0 then
      -- Deferred, so that the action ends with the weapon that it began with.
      pell.defer(function()
        if weapon.exists then
          pell.log("{attacker}'s {weapon} breaks.", strike, "red")
          weapon:remove()
        end
      end)
    elseif not was_worn and is_worn(self, weapon) then
      pell.log("{attacker}'s {weapon} is close to breaking.", strike, "orange")
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local weapon = view.player and equipment.weapon(view.player)
    if weapon and wears(weapon) then
      view:meter({
        entity = view.player,
        label = "Durability",
        value = weapon:stat("durability"),
        max = weapon:stat("max_durability"),
        color = is_worn(self, weapon) and "red" or "grey",
      })
    end
  end,
}
