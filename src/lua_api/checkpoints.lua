-- Checkpoints: taking one, and sending the fight back to one. Both wait for the end of the step, when the world is whole.
local access = require("lua_api.access")
local entity = require("lua_api.entity")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")

local checkpoints = {
  ---What this step has asked for, in order.
  ---@type { owner: Entity, name: string, is_return: boolean?, data: any }[]|false
  requests = false,
}

---@class Entity
local Entity = handle.Entity

---@param request table
local function add(request)
  -- This is an error while the world is read-only.
  local _ = access.write.return_to
  handle.function_of(request.owner, request.name)
  checkpoints.requests = checkpoints.requests or {}
  table.insert(checkpoints.requests, request)
end

---Keeps the whole fight as it stands once this command or timer is over. The name is that of a function of its script,
---which `return_to` calls. It replaces its checkpoint of that name.
---@param name string
function Entity:checkpoint(name)
  add({ owner = handle.checked(self), name = name })
end

---Sends the fight back to one of its checkpoints once this command or timer is over, and there calls
---`name(self, data)`. The dice go on from where they are. Says whether it has such a checkpoint.
---@param name string
---@param data any plain data to carry back
---@return boolean
function Entity:return_to(name, data)
  local is_kept = raw.has_checkpoint(handle.checked(self).id, name)
  if is_kept then
    add({ owner = self, name = name, is_return = true, data = raw.plain(data) })
  end
  return is_kept
end

---Does what the step has asked for, up to the first return. The states must have been written back.
function checkpoints.settle()
  local requests = checkpoints.requests or {}
  checkpoints.requests = false
  for _, request in ipairs(requests) do
    local id = request.owner.id
    if request.is_return then
      entity.reconcile(access.write.return_to(id, request.name))
      local owner = handle.by_id[id]
      return owner.exists and owner:call(request.name, request.data)
    elseif request.owner.exists then
      access.write.keep_checkpoint(id, request.name)
    end
  end
end

---For a future, which must not act on what the real step has asked for.
---@return function put_back
function checkpoints.set_aside()
  local requests = checkpoints.requests
  checkpoints.requests = false
  return function()
    checkpoints.requests = requests
  end
end

return checkpoints
