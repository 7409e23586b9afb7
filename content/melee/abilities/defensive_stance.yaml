talent:
  defensive_stance:
    description: >-
      Unless you have just stepped or been pushed, +{evasion} evasion, and foes gain nothing by surrounding you.
    precedent: The defenders of the Deeping Wall give no ground.
    script: abilities/defensive_stance.lua
    tree: melee_tree
    level: 12
    requires: {all: [finesse, blocking]}
    params: {evasion: 3}
