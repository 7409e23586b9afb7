name: An untrained adept enters a tournament
ruleset: {is: themes, rules+: [campaign]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: enter_tournament
