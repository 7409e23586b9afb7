name: 'Arena: armoured foes'
description: Spells, axes and piercing arrows halve armour. Before the first blow, V picks another theme to compare.
ruleset: {is: themes, rules+: [armored_foes]}
seed: 1
player: H
# The map and the foes are in environments/arenas.yaml.
map: H
actors:
  H: energy_challenger
