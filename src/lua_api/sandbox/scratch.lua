-- What the sandbox keeps for the length of one step, so that nothing of it reaches the next step or the next fight.
local scratch = {
  ---Set by whoever puts something in one of the tables below.
  is_used = false,
}

---The numbers that `tostring` gave while the scripts loaded. A script may have kept those.
---@type table<any, integer>
local lasting_labels, lasting_count = setmetatable({}, { __mode = "k" }), 0
local label_count = 0

---@return table
local function weak()
  return setmetatable({}, { __mode = "k" })
end

local labels = weak()
---For each table that is being traversed, its keys in order.
scratch.orders = weak() ---@type table<table, Order>
---The coroutines that were made in this step.
scratch.coroutines = weak() ---@type table<thread, true>

---A number for a table or a function, in place of its address.
---@param value any
---@return integer
function scratch.label(value)
  if not (lasting_labels[value] or labels[value]) then
    label_count = label_count + 1
    labels[value], scratch.is_used = label_count, true
  end
  return lasting_labels[value] or labels[value]
end

function scratch.keep_labels()
  for value, label in next, labels do
    lasting_labels[value] = label
  end
  lasting_count = label_count
end

function scratch.clear()
  if scratch.is_used then
    labels, label_count, scratch.orders, scratch.coroutines = weak(), lasting_count, weak(), weak()
    scratch.is_used = false
  end
end

---For a future, whose labels must not use up the real step's numbers.
---@return function put_back
function scratch.set_aside()
  local own_labels, own_count = labels, label_count
  labels = setmetatable({}, { __mode = "k", __index = own_labels })
  return function()
    labels, label_count = own_labels, own_count
  end
end

return scratch
