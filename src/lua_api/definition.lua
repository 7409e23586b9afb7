-- Definitions as scripts see them, and the scripts that belong to them.
local frozen = require("lua_api.frozen")
local raw = require("lua_api.raw")

local definition = {}

---What YAML says about one thing, after inheritance. It is read-only.
---@class Definition
---@field key string `pack.kind.id`
---@field id string
---@field pack string the one that defines it
---@field kind string such as `actor` or `status`
---@field name string
---@field description string with each `{field}` filled in
---@field params table<string, any> its kind's fields and its own parameters
local Definition = {}

---What the engine keeps about a definition.
---@class (private) DefinitionInfo
---@field shown Definition
---@field params table<string, any>
---@field names table<string, true> all that an instance answers to, apart from its tags
---@field tagged_names table<string, true> those and the tags
---@field fields string[]
---@field script table<string, any>
---@field path string? of the script
---@field pack string? of the script
---@field is_automatic boolean it attaches to `every` instance of some kind
---@field has_modifiers boolean
---@field action { takes: table<string, boolean>, hold: boolean, anytime: boolean }?

---What each loaded script returned, by path.
---@type table<string, any>
definition.modules = {}

---Read-only parameters, on which a misspelt name is an error and not nil.
---@param values table<string, any>
---@param fields string[]
---@return table<string, any>
function definition.params(values, fields)
  local params, is_field = frozen.deep(values), { description = true }
  for _, field in ipairs(fields) do
    is_field[field] = true
  end
  setmetatable(values, {
    __index = function(_, name)
      if not is_field[name] then
        error(raw.unknown("parameter", tostring(name), fields), 2)
      end
    end,
  })
  return params
end

---A set of names, with those of some lists.
---@param names table<string, true>
---@param ... string[]?
---@return table<string, true>
function definition.names_with(names, ...)
  local all = {}
  for name in next, names do
    all[name] = true
  end
  for _, list in next, { ... } do
    for _, name in ipairs(list) do
      all[name] = true
    end
  end
  return all
end

---@type table<string, DefinitionInfo>
definition.info = setmetatable({}, {
  __index = function(known, key)
    local data = raw.definition(key)
    local names = definition.names_with({}, data.names)
    local shown = {
      key = key,
      id = data.id,
      pack = data.pack,
      kind = data.kind,
      name = data.params.name,
      description = data.description,
      params = definition.params(data.params, data.fields),
    }
    known[key] = {
      shown = frozen.wrap(setmetatable(shown, { __index = Definition })),
      params = shown.params,
      names = names,
      tagged_names = definition.names_with(names, shown.params.tags),
      fields = data.fields,
      script = definition.modules[data.script] or {},
      path = data.script,
      pack = data.script and string.match(data.script, "^scripts/([^/]+)"),
      is_automatic = data.is_automatic,
      has_modifiers = data.has_modifiers,
      action = data.action,
    }
    return known[key]
  end,
})

---Whether it has this id, extends something that has, is of this kind, or has this tag.
---@param name string
---@return boolean
function Definition:is(name)
  return definition.info[self.key].tagged_names[name] == true
end

---From `validate`: reports an error at the line of one of its fields, which keeps the content from loading.
---@param field string?
---@param message string what is wrong and, after a semicolon, what to do
function Definition:error(field, message)
  raw.report(self.key, field, message, true)
end

---From `validate`: reports a warning at the line of one of its fields.
---@param field string?
---@param message string
function Definition:warn(field, message)
  raw.report(self.key, field, message, false)
end

return definition
