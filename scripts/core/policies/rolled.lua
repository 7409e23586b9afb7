-- Protection is rolled for every hit. A strike's `penetration` is the share of it that does not count.
local dice = require("core.dice")

---@param target Entity
---@param piece Entity the target itself, or an item of its
---@return integer
local function roll(target, piece)
  local base = not piece.dormant and piece.params.protection
  if not base then
    return 0
  end
  local protect = pell.event("protect", { target = target, piece = piece })
  protect:set("dice", base.count)
  protect:set("sides", base.sides)
  if not protect:emit() then
    return 0
  end
  return dice.roll("protection", protect, base, target) + base.flat
end

return {
  ---@param self Entity
  ---@param hurt Damage
  apply = function(self, hurt)
    local target = hurt.target
    local total = target:stat("armor") + roll(target, target)
    for _, item in ipairs(target:all("item")) do
      total = total + roll(target, item)
    end
    local penetration = hurt.strike and math.min(1, hurt.strike:get("penetration")) or 0
    hurt:add("amount", -math.floor(total - total * penetration))
    hurt:set("minimum", self.params.minimum)
  end,
}
