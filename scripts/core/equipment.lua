-- What an actor carries, which of it is in use, and in how many hands.
--
-- Items are attachments. One that is stowed or lies on the floor is dormant, so nothing on it works.
local equipment = {}

---What an actor strikes with: the weapon in its hand, or else its natural one.
---@param actor Entity
---@return Entity?
function equipment.weapon(actor)
  local weapon = actor:find("weapon")
  return weapon and weapon.params.slot ~= "hand" and equipment.in_slot(actor, "hand") or weapon
end

---Whether an item is still in an actor's use: not stowed, dropped, taken or broken.
---@param actor Entity
---@param item Entity
---@return boolean
function equipment.wields(actor, item)
  return item.exists and not item.dormant and item.owner == actor
end

---The item in use in a slot.
---@param actor Entity
---@param slot string
---@return Entity?
function equipment.in_slot(actor, slot)
  for _, item in ipairs(actor:all("item")) do
    if item.params.slot == slot and not item.dormant then
      return item
    end
  end
end

---All that an actor could put down, oldest first.
---@param actor Entity
---@param kind string? "item" by default
---@return Entity[]
function equipment.carried(actor, kind)
  local items = {}
  for _, item in ipairs(actor:all(kind or "item")) do
    items[#items + 1] = not item:is("natural") and item or nil
  end
  return items
end

---How many hands are on a weapon: as many as the actor wants, if the weapon allows it.
---@param actor Entity
---@param weapon Entity? the one in hand by default
---@return integer
function equipment.grip(actor, weapon)
  weapon = weapon or equipment.weapon(actor)
  local wanted, grips = actor:recall("grip") or actor.params.grip, weapon and weapon.params.grips or { 1 }
  return (grips[1] == wanted or grips[2] == wanted or not grips[1]) and wanted or grips[1]
end

---Leaves one item awake in each slot: the chosen one, else the one in use, else the oldest. Natural weapons come
---last, and two hands on the weapon leave none for the `off_hand` slot.
---@param actor Entity
---@param chosen Entity?
---@param has_changed boolean? the caller has already changed what is in use, or how it is held
function equipment.arrange(actor, chosen, has_changed)
  local items, best = actor:all("item"), {}
  ---@param item Entity
  local function rank(item)
    return item == chosen and 4 or item:is("natural") and 1 or item.dormant and 2 or 3
  end
  for _, item in ipairs(items) do
    local slot = item.params.slot or item
    best[slot] = best[slot] and rank(best[slot]) >= rank(item) and best[slot] or item
  end
  if best.hand and equipment.grip(actor, best.hand) == 2 then
    best.off_hand = nil
  end
  for _, item in ipairs(items) do
    local is_stowed = best[item.params.slot or item] ~= item
    if item.dormant ~= is_stowed then
      item:set_dormant(is_stowed)
      has_changed = true
    end
  end
  if has_changed then
    pell.emit("equipped", { actor = actor })
  end
end

---Has an actor carry an item, and puts it to use.
---@param actor Entity
---@param what Entity|Reference
---@return Entity item
function equipment.give(actor, what)
  local giver = what.exists and what.host --[[@as Entity?]]
  local item = actor:attach(what)
  if giver and giver ~= actor and giver:is("actor") then
    equipment.arrange(giver, nil, not item.dormant)
  end
  equipment.arrange(actor, item, true)
  return item
end

---Puts a carried item on the floor. A natural weapon stays where it is.
---@param item Entity
---@param cell Cell?
function equipment.drop(item, cell)
  local actor = item.exists and item.host
  if not (actor and cell) or item:is("natural") then
    return
  end
  local was_in_use = not item.dormant
  item:set_dormant(true)
  item:place(cell)
  pell.emit("dropped", { item = item, actor = actor })
  equipment.arrange(actor, nil, was_in_use)
end

---The words by which commands name what an actor carries: each item's id, numbered from the second alike.
---@param actor Entity
---@return string[] words in the order of `carried`
---@return table<string, Entity> items by word
function equipment.words(actor)
  local words, items, counts = {}, {}, {}
  for index, item in ipairs(equipment.carried(actor)) do
    local id = item.definition.id
    counts[id] = (counts[id] or 0) + 1
    words[index] = counts[id] == 1 and id or id .. counts[id]
    items[words[index]] = item
  end
  return words, items
end

return equipment
