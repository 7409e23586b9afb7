-- Calls one function twice, with good arguments but for one: the `number`th bad value.
local values = require("calls.values")

local LIBRARIES = { api = pell, grid = pell.grid, string = string, table = table }
local GLOBALS = {
  next = next,
  pairs = pairs,
  pcall = pcall,
  print = print,
  require = require,
  setmetatable = setmetatable,
  tostring = tostring,
  xpcall = xpcall,
}

---@param order { text: string, bad: integer, subject: Entity, stale: Entity }
---@param view View?
local function call(order, view)
  local owner, name, parameters, spoilt = order.text:match("(%S+) (%S+) (%S*) (%S*)")
  local subject = order.subject
  local objects = {
    Entity = subject,
    Event = pell.event("x", { subject = subject }),
    Cell = pell.cell(1, 1),
    Definition = subject.definition,
    View = view,
  }
  local good, arguments, count = values.good(name, subject), {}, 0
  good.self = objects[owner]
  for parameter in parameters:gmatch("[^,]+") do
    count = count + 1
    arguments[count] = good[parameter] or "x"
    if parameter == spoilt then
      arguments[count] = values.bad(subject, order.stale)[order.bad]
    end
  end
  local run = (LIBRARIES[owner] or objects[owner] or GLOBALS)[name]
  -- Twice, so that what adds up may overflow, and what removes meets its own work.
  run(table.unpack(arguments, 1, count))
  if spoilt ~= "" then
    run(table.unpack(arguments, 1, count))
  end
end

return {
  run = function(self, command)
    local order = { text = command.option, bad = command.number, subject = pell.spawn("x"), stale = pell.spawn("x") }
    order.stale:remove()
    order.subject:countdown(500, "x")
    if order.text:find("^View") then
      self.state.drawing = order
    else
      call(order)
    end
  end,

  display = function(self, view)
    if self.state.drawing then
      call(self.state.drawing, view)
    end
  end,

  created = function(self)
    -- The test reads their number from the log.
    print(values.bad(self, self).n)
  end,
}
