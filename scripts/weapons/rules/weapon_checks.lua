-- Finds weapons whose fields are each valid, and make no sense together.
local fields_of = require("weapons.fields_of")

---@param weapon Definition
---@param field string
local function check_repeats(weapon, field)
  local seen = {}
  for _, reference in ipairs(weapon.params[field]) do
    local trick = pell.definition(reference)
    if seen[trick.key] then
      weapon:warn(field, ("`%s` has `%s` twice, so it counts twice; take one out"):format(weapon.id, trick.id))
    end
    seen[trick.key] = true
  end
end

---@param weapon Definition
local function check_reach(weapon)
  local reach = weapon.params.reach
  for _, moveset in ipairs(weapon.params.movesets) do
    reach = math.max(reach, fields_of(moveset).range or 0)
  end
  if weapon.params.min_reach > reach then
    weapon:error("min_reach", ("`%s` can strike at no distance; make this at most %d"):format(weapon.id, reach))
  end
end

return {
  validate = function()
    for _, weapon in ipairs(pell.definitions("weapon")) do
      check_repeats(weapon, "movesets")
      check_repeats(weapon, "specials")
      check_reach(weapon)
    end
  end,
}
