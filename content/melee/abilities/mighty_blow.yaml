talent:
  mighty_blow:
    description: Attack with both hands for your Strength in extra damage. Hit or miss, you lose {turns} turn.
    precedent: In a last stand, everything goes into one stroke.
    script: abilities/mighty_blow.lua
    tree: melee_tree
    level: 11
    requires: {all: [knock_back, charge]}
    tags: [attack]
    action: {takes: target, key: M}
    params:
      # Warning: this is a trap. The lost turn is a whole attack, so it pays only if Strength exceeds an ordinary hit.
      per_strength: 1
      turns: 1
