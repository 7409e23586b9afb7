std = "lua54"
read_globals = { "pell" }
exclude_files = { "target" }
-- The formatter wraps code, and cannot wrap a type annotation.
max_comment_line_length = false
files["src/script/pell/globals.lua"] = { globals = { "pell" } }
