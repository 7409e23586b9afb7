-- Weapons wear as they hit, faster the harder they hit, and in the end they break.
local equipment = require("core.equipment")
local pools = require("core.pools")

---Its durability when it is new. At 0 it never wears.
---@param weapon Entity?
---@return number
local function full_durability(weapon)
  return weapon and weapon.exists and not weapon:is("natural") and weapon:stat("max_durability") or 0
end

return {
  ---@param self Entity
  ---@param strike Strike
  on_any_hit = function(self, strike)
    local weapon = strike.weapon --[[@as Entity]]
    local full = full_durability(weapon)
    if full <= 0 then
      return
    end
    local wear = self.params.per_hit + strike.hurt.dealt // self.params.damage_per_point
    local lost = -pools.add(weapon, "durability", -wear)
    local left, warn_at = weapon:stat("durability"), self.params.warn_at * full
    if left <= 0 then
      -- Deferred, so that the action ends with the weapon that it began with.
      pell.defer(function()
        if weapon.exists then
          pell.log("{attacker}'s {weapon} breaks.", strike, "red")
          weapon:remove()
        end
      end)
    elseif left <= warn_at and left + lost > warn_at then
      pell.log("{attacker}'s {weapon} is close to breaking.", strike, "orange")
    end
  end,

  ---@param self Entity
  ---@param view View
  display = function(self, view)
    local weapon = view.player and equipment.weapon(view.player)
    local full = full_durability(weapon)
    if weapon and full > 0 then
      local left = weapon:stat("durability")
      view:meter({
        entity = view.player,
        label = "Durability",
        value = left,
        max = full,
        color = left <= self.params.warn_at * full and "red" or "grey",
      })
    end
  end,
}
