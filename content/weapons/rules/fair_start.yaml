rule:
  fair_start:
    description: >
      Moves each actor to a random cell with no foe next to it, and puts off its first turn by less than {stagger},
      so that neither the map nor the order of the actors decides who strikes first.
    script: rules/fair_start.lua
    params: {stagger: 1turn}
