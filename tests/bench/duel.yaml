# The fight by which docs/speed.md counts the instructions in an action.
ruleset: weapons
map: |
  ........
  .H....a.
  ........
actors:
  H: {is: fighter, stats: {strength: 4, max_hp: 60}, equip: [longsword], brain: chaser}
  a: {is: fighter, stats: {strength: 4, max_hp: 60}, equip: [longsword], brain: chaser, team: enemy}
