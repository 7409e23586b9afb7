-- A mastery track that its YAML describes in full.
return require("themes.mastery").track({})
