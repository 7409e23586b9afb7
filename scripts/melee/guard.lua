-- The cells next to an actor, and the steps that its foes take through them.
local equipment = require("core.equipment")
local space = require("core.space")
local strikes = require("core.strikes")

local guard = {}

---Strikes a foe whose own step starts and ends as given: "inside" the cells next to the ability's owner, or "outside".
---@param ability Entity
---@param move Move
---@param from "inside"|"outside"
---@param to "inside"|"outside"
---@return Strike?
function guard.answer(ability, move, from, to)
  local mover = move.mover
  local starts, ends = space.touch(mover, ability.owner, move.from), space.touch(mover, ability.owner, move.to)
  if move.kind ~= "step" or starts ~= (from == "inside") or ends ~= (to == "inside") then
    return nil
  end
  -- Somebody else's answer to the same step may have knocked the mover away.
  local weapon = equipment.weapon(ability.owner)
  if mover.at == (starts and move.from or move.to) and not (weapon and weapon:is("ranged")) then
    return strikes.react(ability, mover)
  end
end

return guard
