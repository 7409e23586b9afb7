-- Definitions as scripts see them, and the scripts that belong to them.
local protection = require("lua_api.protection")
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
---@field untagged_list string[] the keys of `names`
---@field tagged_names table<string, true> those and the tags
---@field handler_list string[] the keys of `functions`
---@field name_list string[] the keys of `tagged_names`
---@field fields string[]
---@field kinds table<string, string> its kind and those above it, each under its own name
---@field kind_list string[] the keys of `kinds`
---@field script table<string, any>
---@field functions table<string, true> the names of the script's, inherited ones too
---@field path string? of the script
---@field pack string? of the script
---@field is_automatic boolean it attaches to `every` instance of some kind
---@field has_modifiers boolean
---@field action { takes: table<string, boolean>, least_targets: integer, most_targets: integer, hold: boolean, anytime: boolean, hidden: boolean }?

---What each loaded script returned, by path.
---@type table<string, any>
definition.modules = {}

---Read-only parameters, on which a misspelt name is an error and not nil.
---@param values table<string, any>
---@param fields string[]
---@return table<string, any>
function definition.params(values, fields)
  local is_field = { description = true }
  for _, field in ipairs(fields) do
    is_field[field] = true
  end
  return protection.deep_constant(values, function(_, name)
    if not is_field[name] then
      error(raw.unknown("parameter", tostring(name), fields), 2)
    end
  end)
end

---@type table<table, table>
local unchecked = setmetatable({}, { __mode = "k" })

---The same parameters, on which a name that they lack is nil.
---@param params table<string, any>
---@return table<string, any>
function definition.without_check(params)
  if not unchecked[params] then
    local copy = {}
    for name, value in next, params do
      copy[name] = value
    end
    unchecked[params] = protection.constant(copy)
  end
  return unchecked[params]
end

---The names of a script's functions, with those that it inherits through `__index` tables.
---@param script any
---@return table<string, true>
function definition.functions_of(script)
  local names, seen, level = {}, {}, script
  while type(level) == "table" and not seen[level] do
    for name in next, level do
      names[name] = type(name) == "string" and type(script[name]) == "function" or nil
    end
    seen[level], level = true, rawget(debug.getmetatable(level) or {}, "__index")
  end
  return names
end

---The names in some lists, as a read-only set.
---@param ... string[]?
---@return table<string, true>
function definition.set_of(...)
  local all = {}
  for _, list in next, { ... } do
    for index = 1, #list do
      all[list[index]] = true
    end
  end
  return protection.constant(all)
end

---A list is several times quicker to walk than a set.
---@param set table<string, true>
---@return string[]
local function listed(set)
  local list = {}
  for name in next, set do
    list[#list + 1] = name
  end
  return list
end

---@param info DefinitionInfo
local function find_script(info)
  local script = definition.modules[info.path]
  info.script, info.functions = type(script) == "table" and script or {}, definition.functions_of(script)
  info.handler_list = listed(info.functions)
end

---@type table<string, DefinitionInfo>
definition.info = setmetatable({}, {
  __index = function(known, key)
    local data = raw.definition(key)
    local shown = {
      key = key,
      id = data.id,
      pack = data.pack,
      kind = data.kind,
      name = data.params.name,
      description = data.description,
      params = definition.params(data.params, data.fields),
    }
    local kinds = {}
    for _, kind in ipairs(data.kinds) do
      kinds[kind] = kind
    end
    known[key] = {
      shown = protection.constant(shown, Definition),
      kinds = kinds,
      kind_list = data.kinds,
      params = shown.params,
      untagged_list = data.names,
      names = definition.set_of(data.names),
      tagged_names = definition.set_of(data.names, shown.params.tags),
      fields = data.fields,
      path = data.script,
      pack = data.script and string.match(data.script, "^scripts/([^/]+)"),
      is_automatic = data.is_automatic,
      has_modifiers = data.has_modifiers,
      action = data.action,
    }
    known[key].name_list = listed(known[key].tagged_names)
    find_script(known[key])
    return known[key]
  end,
})

---The same by its place in the content, from 1. At 0 stands one that is no longer defined.
---@type table<integer, DefinitionInfo>
definition.at = setmetatable({ [0] = { handler_list = {}, kind_list = {}, name_list = {} } }, {
  __index = function(known, place)
    known[place] = definition.info[raw.key_at(place)]
    return known[place]
  end,
})

---Brings what was looked up while the scripts were still loading up to date with them.
function definition.notice_scripts()
  for _, info in next, definition.info do
    find_script(info)
  end
end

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
