name: 'Arena: corridors'
description: Bends leave no room to shoot. Before the first blow, V picks another theme to compare.
ruleset: {is: themes, rules+: [corridors]}
seed: 1
player: H
# The map and the foes are in environments/arenas.yaml.
map: H
actors:
  H: armed_challenger
