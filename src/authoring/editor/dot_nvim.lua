-- Tells yaml-language-server which schema each file follows.
---@diagnostic disable: undefined-global
-- luacheck: read globals vim
local schemas = {
  ["./.pell/content.schema.json"] = {
    "content/**/*.yaml",
    "content/**/*.yml",
    "!content/*/scenarios/**",
    "!content/*/templates/**",
  },
  ["./.pell/scenario.schema.json"] = {
    "content/*/scenarios/**/*.yaml",
    "content/*/scenarios/**/*.yml",
    "tests/**/*.yaml",
    "tests/**/*.yml",
  },
}

vim.lsp.config("yamlls", { root_markers = { ".luarc.json" }, settings = { yaml = { schemas = schemas } } })
