name: 'Themes: the campaign'
description: >-
  Enter starts the tournament, and a defeat in it leads to the next master. The Journey and Training tabs have the rest.
ruleset: {is: themes, rules+: [campaign]}
seed: 1
player: H
# The campaign brings its own maps.
map: H
actors:
  H: {is: adept, brain: by_theme}
