-- Which theme an actor is in, which it may change to, and changing. Themes are named by id.
local channel = require("core.channel")

local themes = {}

---Every theme's id, in the order that they are learnt.
---@return string[]
function themes.ids()
  local ids = {}
  for index, theme in ipairs(pell.definitions("theme")) do
    ids[index] = theme.id
  end
  return ids
end

---@param id string
---@return Definition
function themes.definition(id)
  return pell.definition("theme." .. id)
end

---@param actor Entity
---@return Entity?
function themes.current(actor)
  return actor:find("theme")
end

---@param actor Entity
---@param id string
---@return boolean
function themes.is_locked(actor, id)
  local key, changed = themes.definition(id).key, actor.state.theme_locks or {}
  if changed[key] ~= nil then
    return changed[key]
  end
  for _, locked in ipairs(actor.params.locked_themes or {}) do
    if locked.is == key then
      return true
    end
  end
  return false
end

---Keeps an actor from choosing a theme or, with `false`, lets it. It stays in the one that it is in.
---@param actor Entity
---@param id string
---@param locked boolean?
function themes.lock(actor, id, locked)
  actor.state.theme_locks = actor.state.theme_locks or {}
  actor.state.theme_locks[themes.definition(id).key] = locked ~= false
end

---@param actor Entity
---@param id string
function themes.unlock(actor, id)
  themes.lock(actor, id, false)
end

---Puts an actor in a theme, locked or not, in combat or not. The old one lies dormant, so its cooldowns run on.
---@param actor Entity
---@param id string
function themes.enter(actor, id)
  local definition, old = themes.definition(id), themes.current(actor)
  if old and old.definition == definition then
    return
  elseif old then
    channel.interrupt(actor, "it changes theme")
    pell.emit("theme_left", { actor = actor, theme = old })
    old:set_dormant(true)
  end
  local known = actor:all(definition.key)[1]
  if known then
    known:set_dormant(false)
    known:call("enter")
  else
    actor:attach(definition)
  end
  pell.log("{actor} takes up the {theme} theme.", { actor = actor, theme = definition.name }, "gold")
end

return themes
