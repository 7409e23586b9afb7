rule:
  fog:
    description: A team sees what one of its actors has a line of sight to, within that actor's vision.
    script: rules/fog.lua

stat:
  vision: {of: actor, base: 8, min: 0, max: 40, yields: true, description: 'Under fog, how many cells it sees.'}
