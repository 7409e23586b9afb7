-- A cooldown is a timer on the attachment that has to wait.
local rounds = require("core.rounds")

local cooldowns = {}

---Makes an ability wait so long before its next use. Zero does nothing.
---@param ability Entity
---@param ticks number
function cooldowns.start(ability, ticks)
  if ticks > 0 then
    ability:countdown(ticks, "cooldown")
  end
end

---Whether no cooldown is running.
---@param ability Entity
---@return boolean
function cooldowns.is_ready(ability)
  return not ability:timer("cooldown")
end

---Says how long is left, while a cooldown is running.
---@param ability Entity
---@return string?
function cooldowns.refusal(ability)
  local left = ability:timer("cooldown")
  if left and rounds.are_on() then
    return "it is ready in " .. rounds.show(left)
  end
  return left and pell.format("it is ready in {seconds}s", { seconds = left / 1000 })
end

---Shows the time left as a meter, while there is any.
---@param ability Entity
---@param view View
function cooldowns.display(ability, view)
  local left = ability:timer("cooldown")
  if left then
    local text = rounds.show(left)
    local full = math.max(left, ability.params.cooldown or 0)
    view:meter({ entity = ability.owner, label = ability.name, value = left, max = full, text = text, color = "grey" })
  end
end

return cooldowns
