-- A status that its YAML describes in full.
return require("core.statuses").script({})
