pack:
  stage:
    description: What a test needs to reach into a fight of any ruleset.
    requires: [core]

kind:
  stagehand: {}
  chore:
    defaults:
      action: {anytime: true, hidden: true}

stagehand:
  stagehand:
    description: Does the chores. It stands nowhere and takes no turns.

chore:
  catalogue:
    description: Does nothing. Its options are all that a build can be made of, each as `kind/key`.
    every: stagehand
    script: catalogue.lua
    action: {takes: option}
  lend:
    description: Attaches a definition to the target.
    every: stagehand
    script: lend.lua
    action: {takes: [target, option]}
  take_back:
    description: Removes what was lent.
    every: stagehand
    script: take_back.lua
  fail:
    description: Changes all that a script can change, and then fails.
    every: stagehand
    script: fail.lua
    action: {takes: target}

status:
  deliberate:
    description: Every attack winds up, and flashes each cell that it then strikes.
    script: deliberate.lua
