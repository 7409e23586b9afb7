weapon:
  dagger:
    description: "{damage} damage every {interval}, with +{crit} crit chance."
    damage: 10
    interval: 0.5s
    weight: 1
    params: {crit: 25%}
    modifiers: {crit_bonus: crit}
    look: {glyph: "-"}
  sword:
    description: "{damage} damage every {interval}. In combat, all four attributes are {bonus} higher."
    damage: 18
    weight: 3
    params: {bonus: 10%}
    modifiers:
      strength: {percent: bonus * fighting}
      dexterity: {percent: bonus * fighting}
      focus: {percent: bonus * fighting}
      endurance: {percent: bonus * fighting}
    look: {glyph: "|"}
  axe:
    description: "{damage} damage every {interval}, ignoring {penetration} of armour."
    damage: 30
    interval: 1.2s
    weight: 5
    penetration: 50%
    look: {glyph: P}
  spear:
    description: "{damage} damage every {interval}, up to {reach} cells away. Strikes first at a foe that steps up."
    damage: 18
    reach: 2
    weight: 4
    abilities: [first_strike]
    look: {glyph: /}
  hammer:
    description: "{damage} damage every {interval}, and it may stun."
    damage: 45
    interval: 1.8s
    weight: 7
    abilities: [concussion]
    look: {glyph: T}

ability:
  first_strike:
    description: A free blow at a foe that steps into reach, once for each foe in a fight.
    script: armed/first_strike.lua
  concussion:
    description: A hit stuns for {duration}, {chance} of the time.
    script: armed/concussion.lua
    params: {chance: 20%, duration: 1s}
