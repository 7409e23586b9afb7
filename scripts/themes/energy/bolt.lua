-- One target; its YAML says the rest.
return require("themes.energy.spells").script({})
