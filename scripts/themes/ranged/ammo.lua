-- Loading ammunition, counting it, and shooting it.
local actions = require("core.actions")
local bow = require("themes.ranged.bow")
local fight = require("themes.fight")

local ammo = {}

---@param kind Entity
---@return integer? capacity nil if there is no limit
local function capacity(kind)
  return kind.params.capacity and math.floor(kind.params.capacity * kind.owner:stat("ammo_capacity") + 1e-9)
end

---@param kind Entity
---@return number
local function left(kind)
  return math.max(0, (capacity(kind) or math.huge) - (fight.recall(kind) or 0))
end

---Whether any of a kind is left.
---@param kind Entity
---@return boolean
function ammo.is_in_stock(kind)
  return left(kind) > 0
end

---What an actor's next shot will be: what it chose while that lasts, and then its first kind.
---@param actor Entity
---@return Entity?
function ammo.loaded(actor)
  local chosen = actor.state.ammo or actor.params.ammo and actor.params.ammo.is
  local kind = chosen and actor:find(chosen)
  return kind and left(kind) > 0 and kind or actor:find("ammunition")
end

---@param self Entity
---@param strike Strike
local function shoot(self, strike)
  -- The last round changes what is loaded, and the next kind must not take the same shot.
  if strike.ammo or not bow.is_used(strike) or ammo.loaded(self.owner) ~= self then
    return
  end
  strike.ammo = self
  strike:multiply("damage", self.params.multiplier)
  strike:add("penetration", self.params.penetration)
  fight.remember(self, (fight.recall(self) or 0) + 1)
  if left(self) == 0 then
    pell.log("{owner} is out of {name} ammunition.", self, "orange")
  end
  self:call("shot", strike)
end

---@param self Entity
---@param view View
local function display(self, view)
  local is_loaded, most = ammo.loaded(self.owner) == self, capacity(self)
  if is_loaded then
    view:badge({ label = self.name .. " loaded", detail = self.description, color = "green" })
  end
  if most then
    view:meter({ label = self.name, value = left(self), max = most, color = is_loaded and "green" or "grey" })
  end
end

---Completes the script of a kind of ammunition. Its `shot(self, strike)`, if it has one, runs as it is shot, and
---its handlers know its own strikes by `strike.ammo == self`.
---@param script ActionScript
---@return table
function ammo.script(script)
  script.on_strike, script.display = shoot, display
  ---@param self Entity
  script.plan = function(self)
    return left(self) == 0 and ("it is out of %s ammunition"):format(self.name) or nil
  end
  ---@param self Entity
  ---@param action Action
  script.perform = function(self, action)
    action.actor.state.ammo = self.definition.key
    local values = { actor = action.actor, kind = self, left = capacity(self) and left(self) }
    pell.log(values.left and "{actor} loads {kind}: {left} left." or "{actor} loads {kind}.", values)
  end
  return actions.script(script)
end

return ammo
