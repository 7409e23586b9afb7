-- Skill checks. The die is that of the rule `skill_check`.
local skills = {}

---Rolls for the skill and then for the difficulty, from one stream. A tie fails.
---@param stream string
---@param skill number
---@param difficulty number
---@return boolean passed
function skills.check(stream, skill, difficulty)
  local die = pell.definition("core.skill_check").params.die
  return skill + pell.roll(stream, die) > difficulty + pell.roll(stream, die)
end

return skills
