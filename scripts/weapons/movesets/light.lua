-- Trades damage for speed: Heavy's rule, with multipliers below 1.
return require("weapons.movesets.heavy")
