thing:
  hitter:
    description: |
      Deals {damage},
      every {pace}.
    layer: body
    script: hitter.lua
    action: {takes: target}
    damage: 2d6+1
    pace: 0.5s
    luck: 25%
    weight: 1.5
    count: 12
    bold: true
    motto: Déjà vu
    resists: {fire: 50%}
    params:
      reach: 3
      wary: false
      keen: true
      delay: 2s
      share: 30%
      extra: 1d8-1

charm:
  ring:
    modifiers: {might: 3}
