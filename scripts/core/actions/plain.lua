-- An action that its YAML describes in full.
return require("core.actions").script({})
