-- Where the expert thinks of walking in a fight that goes in rounds. There a turn has many steps, and a search before
-- each would cost several times as much. So its habit does the walking, and it only chooses whether to hold its ground
-- as the turn begins, and where to end the turn once its points are spent.
local rounds = require("core.rounds")
local walks = require("core.walks")

local footwork = {}

local STAYING_OR_STEPPING = { move = true, wait = true, end_turn = true, use_link = true }

---@param search Search
---@return boolean
local function has_just_acted(search)
  return rounds.left(search.actor, "action_points") < 1 and search.memory.settled_at ~= pell.now()
end

---Whether a command is worth a long look.
---@param search Search
---@param glance Glance
---@return boolean
function footwork.allows(search, glance)
  local action = glance.choice.action
  local may_stay = search.memory.commands == 1 or has_just_acted(search)
  return not STAYING_OR_STEPPING[action] or glance.gain > 0 or may_stay and (action == "wait" or action == "end_turn")
end

---The farthest walk north, east, south and west, each of which ends the turn. It gives them once a turn.
---@param search Search
---@return Choice[]
function footwork.retreats(search)
  local actor, found = search.actor, {}
  if not has_just_acted(search) then
    return found
  end
  local cells = walks.in_range(actor, rounds.left(actor, "movement"))
  for index = 1, #pell.directions, 2 do
    local direction, best, farthest = pell.directions[index], nil, 0
    for _, cell in ipairs(cells) do
      local gain = (cell.x - actor.at.x) * direction.x + (cell.y - actor.at.y) * direction.y
      if gain > farthest then
        best, farthest = cell, gain
      end
    end
    found[#found + 1] = best and { action = "go", cell = best, next = { action = "end_turn" } } or nil
  end
  return found
end

---Notes what it has chosen. After its one choice of where to end the turn, it gives the command that ends it.
---@param search Search
---@param choice Choice?
function footwork.note(search, choice)
  local memory = search.memory
  memory.settled_at = has_just_acted(search) and pell.now() or memory.settled_at
  memory.ends_at = choice and choice.action == "go" and pell.now() or nil
end

---@param search Search
---@return Choice?
function footwork.rest_of_turn(search)
  return search.memory.ends_at == pell.now() and { action = "end_turn" } or nil
end

return footwork
