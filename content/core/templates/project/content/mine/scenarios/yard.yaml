format: 1
name: The yard
description: Two goblins. Walk into one to strike it, or step at it from two cells away to lunge.
default: true
ruleset: mine
seed: 1
map: |
  ###########
  #.........#
  #.......g.#
  #.H..#....#
  #.......g.#
  #.........#
  ###########
player: H
actors:
  H: {is: hero, equip: [spear], abilities: [first_blood]}
  g: goblin
