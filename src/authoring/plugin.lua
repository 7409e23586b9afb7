-- Has the Lua language server read a script's `return {` as if `---@type Script` stood above it, so that handlers
-- complete and their arguments have types. It changes no file.
-- luacheck: globals OnSetText

---@param uri string
---@param text string
function OnSetText(uri, text)
  local start = ("\n" .. text):find("\nreturn {")
  if start and uri:find("/scripts/", 1, true) then
    return { { start = start, finish = start - 1, text = "---@type Script\n" } }
  end
end
