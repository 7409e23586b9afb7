-- Tells yaml-language-server which schema each file follows.
---@diagnostic disable: undefined-global
-- luacheck: read globals vim
local schemas = {
  ["./.pell/content.schema.json"] = { "content/*/*.yaml", "content/*/!(scenarios|templates)/**/*.yaml" },
  ["./.pell/scenario.schema.json"] = { "content/*/scenarios/**/*.yaml", "tests/**/*.yaml" },
}

vim.lsp.config("yamlls", { root_markers = { ".luarc.json" }, settings = { yaml = { schemas = schemas } } })
