name: 'Arena: swarm'
description: Ten imps, close enough together for a Blast. Before the first blow, V picks another theme to compare.
ruleset: {is: themes, rules+: [swarm]}
seed: 1
player: H
# The map and the foes are in environments/arenas.yaml.
map: H
actors:
  H: energy_challenger
