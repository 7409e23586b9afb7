name: Two hitters
ruleset: yard
seed: 7
dice: max
map: |
  #####
  #H.a#
  #####
actors:
  H: {is: hitter, charms: [ring]}
  a: {is: hitter, stats: {vigour: 500}}
