return require("rig.hearing")(function(_, event)
  event:cancel("it is vetoed")
end)
