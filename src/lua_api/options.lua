-- Catches a misspelt key in a table of options, which would otherwise be passed over in silence.
local raw = require("lua_api.raw")
local views = require("lua_api.views")

local next, type, view_metas = next, type, views.metas

local options = {}

---@param what string
---@param names string
---@return fun(given: table?): any check
function options.checker(what, names)
  local is_known, known = {}, {}
  for name in string.gmatch(names, "%S+") do
    is_known[name], known[#known + 1] = true, name
  end
  return function(given)
    if type(given) == "table" then
      for name in next, view_metas[given] and views.contents(given) or given do
        if not is_known[name] then
          error(raw.unknown(what, tostring(name), known), 0)
        end
      end
    elseif given then
      error(("expected a table with any of %s, found %s"):format(table.concat(known, ", "), type(given)), 0)
    end
    return given
  end
end

return options
