name: 'Arena: moving targets'
description: They outrun you, and R loads tracking arrows. Before the first blow, V picks another theme to compare.
ruleset: {is: themes, rules+: [moving_targets]}
seed: 1
player: H
# The map and the foes are in environments/arenas.yaml.
map: H
actors:
  H: ranged_challenger
