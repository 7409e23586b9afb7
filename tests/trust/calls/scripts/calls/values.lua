local values = {}

---A good value for each name of a parameter. Any other name gets `"x"`.
---@param callee string the function's name
---@param subject Entity
---@return table<string, any>
function values.good(callee, subject)
  local good = {
    operation = "add",
    color = "red",
    terrain = "wall",
    direction = pell.directions[3],
    movers = { subject },
    cells = { pell.cell(2, 2) },
    offsets = { pell.cell(0, -1) },
    source = subject,
    controller = subject,
    run = pell.now,
    play = pell.now,
    precedes = rawequal,
  }
  local groups = {
    [1] = "x y base value amount factor fraction ticks count sides probability radius spread length eighths first last",
    [2] = "seed",
    [true] = "dormant suspended wanted came_about",
    [pell.cell(1, 1)] = "at center from place",
    [pell.cell(3, 2)] = "to toward other",
  }
  for value, names in pairs(groups) do
    for name in names:gmatch("%S+") do
      good[name] = value
    end
  end
  for name in ("fields values arguments options list meta"):gmatch("%S+") do
    good[name] = {}
  end
  local exceptions = {
    animate = { motion = "jab", mover = subject },
    load = { text = "..." },
    pick = { from = 2 },
    within_unlike = { kind = subject.definition.kind, field = "name" },
    require = { name = "calls.x" },
    meter = { request = { label = "x", value = 1, max = 2 } },
    badge = { request = { label = "x" } },
    overlay = { request = { cells = good.cells } },
    panel = { request = { title = "x" } },
    ask = { options = { "x", "y" } },
    round = { request = { number = 1, order = { subject } } },
    sight = { request = { side = "x", cells = good.cells } },
    banner = { request = { text = "x" } },
  }
  for name, value in pairs(exceptions[callee] or {}) do
    good[name] = value
  end
  return good
end

---Wrong types, stale ids and extreme values. There are `n`, and the last is nil.
---@param subject Entity
---@param stale Entity one that has been removed
---@return table
function values.bad(subject, stale)
  local loop = {}
  loop[1], loop.is = loop, loop
  local far, huge, nan = pell.cell(32767, -32768), math.huge, 0 / 0
  return table.pack(
    false,
    0,
    -1,
    0.5,
    1 << 32,
    math.maxinteger,
    math.mininteger,
    1.7e308,
    -1.7e308,
    huge,
    nan,
    "",
    "turn",
    "\0\xff{%",
    ("long"):rep(5000),
    function()
      return nan
    end,
    error,
    {},
    loop,
    { stale, far },
    { subject, subject },
    { far },
    { id = subject.id, x = 1, y = 1 },
    { is = "x", stats = { x = nan } },
    { cost = tostring, blocked_by = error },
    { count = 1, sides = 6, flat = huge },
    { label = "x", value = nan, max = 0 },
    { label = "x", entity = stale },
    { title = "x", items = { { label = "x", row = -1, column = 1 << 40 } } },
    { cells = { far }, color = "x" },
    { limit = nan, tags = 1, target = stale, subject = stale },
    stale,
    subject,
    pell.world,
    pell.world.params,
    pell.definition("x"),
    pell.event("x"),
    pell.cell(0, 0),
    pell.cell(-1, -1),
    far,
    nil
  )
end

return values
