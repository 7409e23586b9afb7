std = "lua54"
read_globals = {
  pell = {
    other_fields = true,
    fields = { world = { other_fields = true, fields = { state = { other_fields = true, read_only = false } } } },
  },
}
exclude_files = { "target" }
-- The formatter wraps code, and cannot wrap a type annotation.
max_comment_line_length = false
files["src/lua_api/meta.lua"] = { globals = { "pell" } }
files["engines/love"] = { std = "luajit+love" }
