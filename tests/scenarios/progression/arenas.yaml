name: Fists win in the corridors
ruleset: {is: themes, rules+: [corridors]}
seed: 1
map: H
actors: {H: unarmed_challenger}
steps:
  - advance: 60s
  - expect: {outcome: player}
---
name: A bow cannot keep its foes off in the corridors
ruleset: {is: themes, rules+: [corridors]}
seed: 1
map: H
actors: {H: ranged_challenger}
steps:
  - advance: 60s
  - expect: {log: Lurker hits Ranged Challenger}
---
name: A bow wins in the open field
ruleset: {is: themes, rules+: [open_field]}
seed: 1
map: H
actors: {H: ranged_challenger}
steps:
  - advance: 60s
  - expect: {outcome: player}
---
name: Fists lose in the open field
ruleset: {is: themes, rules+: [open_field]}
seed: 1
map: H
actors: {H: unarmed_challenger}
steps:
  - advance: 60s
  - expect: {outcome: enemy}
---
name: Spells win against the swarm
ruleset: {is: themes, rules+: [swarm]}
seed: 1
map: H
actors: {H: energy_challenger}
steps:
  - advance: 60s
  - expect: {outcome: player}
---
name: A sword loses to the swarm
ruleset: {is: themes, rules+: [swarm]}
seed: 1
map: H
actors: {H: armed_challenger}
steps:
  - advance: 60s
  - expect: {outcome: enemy}
---
name: A sword outlasts the boss
ruleset: {is: themes, rules+: [single_boss]}
seed: 1
map: H
actors: {H: armed_challenger}
steps:
  - advance: 60s
  - expect: {outcome: player}
---
name: A bow loses to the boss
ruleset: {is: themes, rules+: [single_boss]}
seed: 1
map: H
actors: {H: ranged_challenger}
steps:
  - advance: 60s
  - expect: {outcome: enemy}
---
name: The boss breaks a charge, and outlasts a full pool
ruleset: {is: themes, rules+: [single_boss]}
seed: 1
map: H
actors:
  H: energy_challenger
steps:
  - advance: 30s
  - expect: {outcome: null, log: it is stunned}
---
name: A bow catches moving targets within ten seconds
ruleset: {is: themes, rules+: [moving_targets]}
seed: 1
map: H
actors: {H: ranged_challenger}
steps:
  - advance: 10s
  - expect: {outcome: player}
---
name: A sword does not catch moving targets within ten seconds
ruleset: {is: themes, rules+: [moving_targets]}
seed: 1
map: H
actors: {H: armed_challenger}
steps:
  - advance: 10s
  - expect: {outcome: null}
---
name: Spells win against armour
ruleset: {is: themes, rules+: [armored_foes]}
seed: 1
map: H
actors: {H: energy_challenger}
steps:
  - advance: 60s
  - expect: {outcome: player}
---
name: Fists lose to armour
ruleset: {is: themes, rules+: [armored_foes]}
seed: 1
map: H
actors: {H: unarmed_challenger}
steps:
  - advance: 60s
  - expect: {outcome: enemy}
