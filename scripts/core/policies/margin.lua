-- A hit by a wide margin rolls more dice. The lighter the weapon, the less margin each die takes.
local weight = require("core.weight")

-- So that a quotient which floats put a hair under a whole number is not floored to the one below.
local EPSILON = 1e-9

---Why a ruleset's hit policy cannot serve, if it cannot.
---@param hit Definition|Entity
---@return string?
local function mismatch(hit)
  if not hit:is("yields_margin") then
    local message = "the crit policy `margin` needs a hit policy that yields a margin, and `%s` yields none; "
      .. "use `hit: opposed`, or another crit policy"
    return message:format(hit.name:lower())
  end
end

return {
  ---@param definition Definition
  validate = function(definition)
    for _, ruleset in ipairs(pell.definitions("ruleset")) do
      local problem = ruleset.params.crit.is == definition.key and mismatch(pell.definition(ruleset.params.hit))
      if problem then
        ruleset:error("crit", problem)
      end
    end
  end,

  -- A scenario can choose its own policies, which `validate` does not see.
  created = function()
    local problem = mismatch(pell.world:find("hit_policy") --[[@as Entity]])
    if problem then
      error(problem, 0)
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  apply = function(self, strike)
    local params, target = self.params, strike.target
    strike:set("crit_base", params.base)
    local divisor = math.max(params.least_divisor, strike:get("crit_base") + weight.of(strike))
    local dice = math.floor((strike.margin + params.rounding) / divisor + EPSILON)
    dice = target:has("crit_resistant") and math.floor(dice * params.resisted) or dice
    strike.critical = dice > 0 and not target:has("crit_immune")
    if strike.critical then
      strike:add("dice", dice)
    end
  end,
}
