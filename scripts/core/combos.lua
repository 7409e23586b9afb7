-- A combo is a count of hits that an attachment keeps, and loses if the next hit is too long in coming.
local combos = {}

---How many hits of the chain have landed.
---@param holder Entity
---@return integer
function combos.count(holder)
  return holder:timer("combo") and holder.state.combo or 0
end

---Breaks the chain.
---@param holder Entity
function combos.reset(holder)
  holder:cancel("combo")
  holder.state.combo = nil
end

---Counts a hit. After the last of the chain, it starts over.
---@param holder Entity
---@param length integer
---@param window number the ticks that the next hit has to land in
---@return integer place of this hit in the chain, from 1
function combos.advance(holder, length, window)
  local place = math.min(combos.count(holder) + 1, length)
  if place == length then
    combos.reset(holder)
  else
    holder.state.combo = place
    holder:countdown(window, "combo")
  end
  return place
end

return combos
