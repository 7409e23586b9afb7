name: An untrained adept spars with a master
ruleset: {is: themes, rules+: [campaign]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: spar
