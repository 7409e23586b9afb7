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

-- Tells nvim-dap how to start `pell dap`. It reads what to debug from .vscode/launch.json.
local has_dap, dap = pcall(require, "dap")
if has_dap then
  dap.adapters.pell = { type = "executable", command = "pell", args = { "dap" } }
end
