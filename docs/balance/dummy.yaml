name: A dummy that cannot be killed
ruleset: themes
seed: 1
map: ........H....a
actors:
  H: unarmed_challenger
  a: {is: dummy, stats: {max_hp: 1000000}}
