name: The first tournament, in the challenger's own theme
ruleset: {is: themes, rules+: [{is: campaign, opened: 4}]}
seed: 1
map: H
actors:
  H: unarmed_challenger
steps:
  - H: travel 1
  # Opening the fourth environment has put the hero in Energy.
  - lua: 'require("themes.themes").enter(H, pell.definition(H.params.theme).id)'
  - H: enter_tournament
