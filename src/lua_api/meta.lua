---@meta
-- For the Lua language server only: the one global that the sandbox adds.

pell = require("lua_api.api") ---@type Pell
