-- What all drills share. A drill's own script only says when the player succeeds or fails; it pays from the
-- `streak`th success in a row until a failure, or until `grace` passes without a success.
local places = require("themes.environments.places")
local training = require("themes.training.training")

local drills = {}

---@param drill Entity
function drills.succeed(drill)
  drill.state.streak = drill.state.streak + 1
  -- A success on the last tick of the grace is still in time.
  drill:after(drill.params.grace + 1, "lapse")
  if drill.state.streak == drill.params.streak then
    training.set_drill(drill)
    pell.log("{name} is paying.", drill, "green")
  end
end

---@param drill Entity
---@param reason string
function drills.fail(drill, reason)
  if drill.state.streak > 0 then
    pell.log("{name} lapses: {reason}.", { name = drill.name, reason = reason }, "orange")
  end
  pell.float(drill.owner.at, reason, "orange")
  drill.state.streak = 0
  drill:cancel("lapse")
  training.set_drill(nil)
end

---@param drill Entity
---@param has_succeeded boolean
---@param reason string for a failure
function drills.judge(drill, has_succeeded, reason)
  if has_succeeded then
    drills.succeed(drill)
  else
    drills.fail(drill, reason)
  end
end

---@param cell Cell?
---@param terrain string
---@return boolean
function drills.is_on(cell, terrain)
  local found = cell and pell.grid.terrain(cell)
  return found ~= nil and found:is(terrain)
end

---The cells of the map that are made of a terrain.
---@param terrain string
---@return Cell[]
function drills.cells_of(terrain)
  local cells, width, height = {}, pell.grid.size()
  for index = 0, width * height - 1 do
    local cell = pell.cell(index % width, index // width)
    cells[#cells + 1] = drills.is_on(cell, terrain) and cell or nil
  end
  return cells
end

---@param self Entity
---@param view View
local function display(self, view)
  local streak, needed, left = self.state.streak, self.params.streak, self:timer("lapse")
  local is_paying = streak >= needed
  view:meter({
    label = self.name,
    value = math.min(streak, needed),
    max = needed,
    text = is_paying and "paying" or ("%d of %d"):format(streak, needed),
    color = is_paying and "green" or "orange",
    on_board = true,
  })
  view:meter({
    label = "Time to go on",
    value = left or 0,
    max = self.params.grace,
    text = ("%.1fs"):format((left or 0) / 1000),
  })
  self:call("show", view)
end

---@class DrillScript
---@field started fun(self: Entity, marks: table<string, Cell[]>)?
---@field show fun(self: Entity, view: View)?
---@field [string] any

---Completes the script of a drill.
---@param script DrillScript
---@return table
function drills.script(script)
  script.display = display
  script.validate = script.validate or function(definition)
    places.require_marks(definition, "H")
  end
  script.created = function(self)
    self.state.streak = 0
    self:call("started", places.load(self.owner, self.params.map))
    pell.log("{name}: {description}", self, "teal")
  end
  script.removed = function()
    training.set_drill(nil)
  end
  ---@param self Entity
  script.lapse = function(self)
    drills.fail(self, "too slow")
  end
  return script
end

return drills
