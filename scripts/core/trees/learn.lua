-- Gains a talent, at any time and for no time. It also checks every talent's prerequisites as content loads.
local talents = require("core.talents")

---The ids along a chain of prerequisites that leads from one talent to another, if there is one.
---@param from Definition
---@param goal Definition
---@param seen table<string, boolean>
---@return string?
local function chain(from, goal, seen)
  seen[from.key] = true
  for _, other in ipairs(talents.prerequisites(from, "all", "any")) do
    local rest = other.key == goal.key and goal.id or not seen[other.key] and chain(other, goal, seen)
    if rest then
      return from.id .. " -> " .. rest
    end
  end
end

return {
  validate = function()
    for _, talent in ipairs(pell.definitions("talent")) do
      for list in pairs(talent.params.requires or {}) do
        if list ~= "all" and list ~= "any" then
          talent:error("requires", ("unknown list `%s`; write `all` or `any`"):format(list))
        end
      end
      local cycle = chain(talent, talent, {})
      if cycle then
        talent:error("requires", ("prerequisites go round in a cycle: %s; take one out"):format(cycle))
      end
    end
  end,

  ---@param actor Entity
  options = function(_, actor)
    return (talents.words(actor))
  end,

  ---@param command Command
  check = function(_, command)
    command.talent = select(2, talents.words(command.actor))[command.option]
    return talents.refusal(command.actor, command.talent)
  end,

  ---@param command Command
  run = function(_, command)
    pell.log(
      "{actor} learns {talent}.",
      { actor = command.actor, talent = talents.learn(command.actor, command.talent) },
      "green"
    )
  end,
}
