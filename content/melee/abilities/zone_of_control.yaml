talent:
  zone_of_control:
    name: Zone of Control
    description: >-
      Strike a foe before it steps from one cell beside you to another. A kill or a knock back stops the step.
    precedent: Nobody walks round a master of the sword for free.
    script: abilities/zone_of_control.lua
    tree: melee_tree
    level: 10
    requires: {all: [finesse, polearm_mastery]}
