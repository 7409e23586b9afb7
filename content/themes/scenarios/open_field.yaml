name: 'Arena: open field'
description: Room to shoot slow foes as they come. Before the first blow, V picks another theme to compare.
ruleset: {is: themes, rules+: [open_field]}
seed: 1
player: H
# The map and the foes are in environments/arenas.yaml.
map: H
actors:
  H: ranged_challenger
