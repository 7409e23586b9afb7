-- Bleeding and burning hurt as poison does.
return require("core.statuses.damage_over_time")
