-- `require`: each script runs once, in the environment of its pack.
local definition = require("lua_api.definition")
local globals = require("lua_api.sandbox.globals")
local protection = require("lua_api.protection")
local raw = require("lua_api.raw")

local modules = {}

---The scripts being loaded, innermost last.
---@type string[]
local loading = {}

---By the name of a module.
---@type table<string, string>
local paths = {}

---@param name string
---@return any
function modules.require(name)
  if globals.libraries[name] then
    return globals.libraries[name]
  end
  local path = paths[name] or raw.module_path(name)
  paths[name] = path
  return modules.load(path)
end

---By the folder of a pack, its two environments.
---@type table<string, table[]>
local environments = setmetatable({}, {
  __index = function(known, folder)
    known[folder] = { globals.for_pack(folder, modules.require) }
    return known[folder]
  end,
})

---Runs a script, once, and gives what it returned.
---@param path string
---@return any
function modules.load(path)
  if definition.modules[path] == nil then
    for _, outer in ipairs(loading) do
      if outer == path then
        local cycle = table.concat(loading, " -> ") .. " -> " .. path
        error(("scripts require each other in a cycle: %s; move what they share to a third"):format(cycle), 0)
      end
    end
    local folder = string.match(path, "^scripts/[^/]+")
    local name = string.gsub(string.gsub(string.sub(path, #"scripts/" + 1, -#".lua" - 1), "/init$", ""), "/", ".")
    table.insert(loading, path)
    local module = raw.compile(path, table.unpack(environments[folder]))(name, path)
    table.remove(loading)
    protection.claim(module, folder)
    definition.modules[path] = module == nil or module
  end
  return definition.modules[path]
end

---After an error: the script that was being loaded, if one was.
---@return string?
function modules.abandon()
  local innermost = loading[#loading]
  loading = {}
  return innermost
end

return modules
