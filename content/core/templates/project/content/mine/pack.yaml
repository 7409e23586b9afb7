format: 1
pack:
  mine:
    description: My own rules.
    requires: [weapons]

ruleset:
  mine:
    description: The weapons game, with my own rules added.
    extends: weapons
