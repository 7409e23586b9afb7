name: An adept hires a foreman, and enters the first tournament some hours later
ruleset: {is: themes, rules+: [campaign]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme, stats: {gold: 500}}
steps:
  - H: hire mining_foreman
  - H: skip_hours
  - H: enter_tournament
