-- Which actions an entity has, and which of its attachments offers each.
local handle = require("lua_api.handle")
local protection = require("lua_api.protection")

---@class Entity
local Entity = handle.Entity

-- By the name of an action, the attachment that offers it, or false. Of several, the newest wins.
handle.cache_by_name("_actions", function(actor, name)
  local found = false ---@type Entity|false
  local is_qualified = string.find(name, ".", 1, true)
  for _, member in ipairs(actor._family) do
    local info = member._info
    if info.action and (info.shown.id == name or (is_qualified and info.names[name])) then
      found = member
    end
  end
  return found
end)

---An action that an entity has. It is read-only.
---@class Offer
---@field id string what a command calls it
---@field by Entity the attachment that offers it
---@field takes table<string, boolean> for each argument that it takes, whether that is needed
---@field least_targets integer how many targets it needs
---@field most_targets integer how many it can take
---@field hold boolean whether it can be begun and later released
---@field anytime boolean whether it may be given out of turn
---@field hidden boolean whether the action bar leaves it out

function handle.cached._offers(actor)
  local offers = {}
  for _, member in ipairs(actor._family) do
    local spec, id = member._info.action, member.definition.id
    if spec and actor._actions[id] == member then
      local offer = { id = id, by = member, takes = protection.deep_constant(spec.takes) }
      offer.hold, offer.anytime, offer.hidden = spec.hold, spec.anytime, spec.hidden
      offer.least_targets, offer.most_targets = spec.least_targets, spec.most_targets
      offers[#offers + 1] = protection.constant(offer)
    end
  end
  return protection.constant(offers)
end

---The actions that it has, in the order that it came by them.
---@return Offer[]
function Entity:actions()
  return handle.checked(self)._offers
end
