-- Ammunition that its YAML describes in full.
return require("themes.ranged.ammo").script({})
