-- Whether scripts may change the world. Every write goes through `access.write`, so that field is the only flag.
local writes = require("lua_api.raw_writes")

local READ_ONLY = "the world cannot be changed, or dice rolled, while checking, aiming, drawing or loading; "
  .. "do it in a handler that runs after the command is accepted"

local refusals = setmetatable({}, {
  __index = function()
    error(READ_ONLY, 0)
  end,
})

return {
  ---One of the two below.
  ---@type table<string, function>
  write = writes,
  allowed = writes,
  refused = refusals,
}
