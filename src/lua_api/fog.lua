-- What each side may read of a line of the log. A rule says who sees what, with `unseen_by(self, entity, values)`.
local access = require("lua_api.access")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")
local template = require("lua_api.template")

local fog = {}

---By side, the entities that it does not see, and the sides in the order that they were first named.
---@param rule Entity
---@param ids integer[]
---@param values table
---@return table<string, table<Entity, true>> unseen
---@return string[] sides
local function ask(rule, ids, values)
  local unseen, sides = {}, {}
  -- The rule is asked only while there is a log, so it must not be able to change the fight, or to write a line.
  local write, logging = access.write, dispatch.logging
  access.write, dispatch.logging = access.refused, false
  for _, id in ipairs(ids) do
    for _, side in ipairs(rule:call("unseen_by", handle.by_id[id], values) or {}) do
      sides[#sides + 1] = not unseen[side] and side or nil
      unseen[side] = unseen[side] or {}
      unseen[side][handle.by_id[id]] = true
    end
  end
  access.write, dispatch.logging = write, logging
  return unseen, sides
end

---Notes how the line that was just logged reads to each side that does not see all of the entities in it.
---@param text string
---@param values table?
function fog.veil(text, values)
  local rules = values and handle.world._listeners.unseen_by
  if not (values and rules) then
    return
  end
  local ids = template.subjects(text, values)
  local unseen, sides = ask(rules[#rules].entity, ids, values)
  for _, side in ipairs(sides) do
    local sees_any = false
    for _, id in ipairs(ids) do
      sees_any = sees_any or not unseen[side][handle.by_id[id]]
    end
    raw.veil(
      side,
      sees_any and string.gsub(template.fill(text, values, unseen[side]), "^something", "Something") or nil
    )
  end
end

return fog
