-- Any swing at any rock.
local drills = require("themes.training.drills")

return require("themes.training.mining").script({ swung = drills.succeed })
