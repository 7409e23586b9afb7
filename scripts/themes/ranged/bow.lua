-- What the parts of the Ranged theme agree on.
local bow = {}

---Whether a strike or an action uses a ranged weapon. A spell uses none.
---@param event Strike|Action
---@return boolean
function bow.is_used(event)
  return event.weapon ~= nil and event.weapon:is("ranged")
end

---The band that a distance falls in. Where the optimal band overlaps another, it wins.
---@param actor Entity
---@param distance integer
---@return "too_close"|"close"|"optimal"|"far"|"too_far"
function bow.band(actor, distance)
  if distance > actor:stat("optimal_to") then
    return distance > actor:stat("shot_range") and "too_far" or "far"
  elseif distance < actor:stat("optimal_from") then
    return distance > actor:stat("panic_range") and "close" or "too_close"
  end
  return "optimal"
end

---Whether a target has moved lately enough to spoil an archer's aim.
---@param archer Entity
---@param target Entity
---@return boolean
function bow.is_moving(archer, target)
  local rule, moved_at = archer:find("critical_distance"), target.state.moved_at
  return rule ~= nil and moved_at ~= nil and pell.now() - moved_at < rule.params.moving_for
end

return bow
