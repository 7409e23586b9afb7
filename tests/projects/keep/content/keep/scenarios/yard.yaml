name: The yard
default: true
ruleset: keep
dice: max
map: yard.tmx
player: H
actors:
  d: dummy
