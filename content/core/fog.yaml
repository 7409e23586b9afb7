rule:
  fog:
    description: A team sees what one of its actors has a line of sight to, within that actor's vision.
    script: rules/fog.lua
