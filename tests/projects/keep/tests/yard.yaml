name: A Tiled map places its actors, whose definitions are in sheets
ruleset: keep
dice: max
map: ../content/keep/scenarios/yard.tmx
actors:
  d: dummy
steps:
  - expect:
      H: {at: [1, 2], max_hp: 40, has: [pike_staff, shield]}
      g: {at: [3, 2], max_hp: 14, armor: 1, stealth: 1.5, has: cudgel}
      g2: {at: [6, 2], armor: 1}
      d: {at: [2, 3]}
  - place: {H: [4, 2]}
  - H: move east # into the moat
    refused: true
