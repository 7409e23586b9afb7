-- Timed conditions. A status lasts from its start up to, and not including, its end.
local statuses = {}

---Gives an actor a status, following that status's `stacking`.
---@param target Entity
---@param what Reference
---@param source Entity? who is to blame
---@return Entity? status nil if the target is dead or immune, or already has one that ignores repeats
function statuses.apply(target, what, source)
  local definition = pell.definition(what)
  if not target.at or pell.emit("afflict", { target = target, status = definition, source = source }).cancelled then
    return nil
  end
  local held, stacking = target:find(definition.key), definition.params.stacking
  if not held or stacking == "stack" then
    return target:attach(what, source)
  elseif stacking == "ignore" then
    return nil
  end
  local duration = type(what) == "table" and what.duration or definition.params.duration
  if duration then
    local left = held:timer("expire") or 0
    held:after(stacking == "extend" and left + duration or math.max(left, duration), "expire")
  end
  return held
end

---Shows a status that has a glyph as a badge on its owner.
---@param status Entity
---@param view View
function statuses.display(status, view)
  local look, left = status.params.look, status:timer("expire")
  local label = left and ("%s %.1fs"):format(status.name, left / 1000) or status.name
  if look.glyph then
    view:badge({ label = label, detail = status.description, glyph = look.glyph, color = look.color })
  end
end

---@class StatusScript
---@field started fun(self: Entity)?
---@field tick fun(self: Entity)? runs every `period`, the last time as it ends
---@field expired fun(self: Entity)? runs when its time is up, and not if it is removed sooner
---@field [string] any

---Completes the script of a status, so that it keeps to its `duration` and `period`.
---@param script StatusScript
---@return table
function statuses.script(script)
  script.display = script.display or statuses.display
  script.created = function(self)
    if self.params.period then
      self:after(self.params.period, "period")
    end
    if self.params.duration then
      self:after(self.params.duration, "expire")
    end
    self:call("started")
  end
  script.period = function(self)
    if self.params.period then
      self:after(self.params.period, "period")
    end
    self:call("tick")
  end
  script.expire = function(self)
    if self:timer("period") == 0 then
      self:call("tick")
    end
    self:remove()
    self:call("expired")
  end
  return script
end

return statuses
