-- What an actor's `resist` does.

---@param actor Entity
---@param thing Event|Definition
---@return boolean
local function resists(actor, thing)
  for _, tag in ipairs(actor.params.resist or {}) do
    if thing:is(tag) then
      return true
    end
  end
  return false
end

return {
  ---@param self Entity
  ---@param hurt Damage
  on_incoming = function(self, hurt)
    if resists(self.owner, hurt.strike or hurt) then
      hurt:multiply("amount", 0.5)
    end
  end,

  ---@param self Entity
  ---@param afflict Event
  on_incoming_status = function(self, afflict)
    if resists(self.owner, afflict.status) then
      pell.log("{owner} shrugs it off.", self, "grey")
      afflict:cancel("it resists")
    end
  end,
}
