name: 'Arena: single boss'
description: A long fight, unless a charged Surge ends it. Before the first blow, V picks another theme to compare.
ruleset: {is: themes, rules+: [single_boss]}
seed: 1
player: H
# The map and the foes are in environments/arenas.yaml.
map: H
actors:
  H: armed_challenger
