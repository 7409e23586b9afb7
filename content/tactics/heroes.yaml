actor:
  hero:
    abstract: true
    extends: fighter
    stats: {melee: 9, evasion: 3}
  knight:
    extends: hero
    description: Holds the line.
    unarmed: longsword
    abilities: [shove, shield_block, parting_blow]
    stats: {max_hp: 36, armor: 1, strength: 4, initiative: 1}
    look: {glyph: K, color: blue}
  ranger:
    extends: hero
    description: Scouts ahead, and shoots from afar.
    unarmed: longbow
    abilities: [volley]
    stats: {max_hp: 24, dexterity: 3, movement: 6, vision: 10, initiative: 4}
    look: {glyph: R, color: green}
  witch:
    extends: hero
    description: Burns a crowd, or turns one of it.
    unarmed: wand
    abilities: [fireball, charm]
    stats: {max_hp: 20, initiative: 2}
    look: {glyph: W, color: violet}

weapon:
  longsword: {damage: 1d8+strength}
  longbow: {tags: [ranged], damage: 1d6+dexterity, reach: 8}
  wand: {tags: [ranged, fire], damage: 2d6kh1+1, reach: 6}

ability:
  shove:
    description: Push an adjacent actor {distance} cells. If it hits something, both take {impact}.
    script: shove.lua
    action: {takes: target, key: S}
    params: {distance: 2, impact: 1d6+strength}
  shield_block:
    name: Shield block
    description: When a blow is about to land, you may stop it. This is a reaction, once in {cooldown}.
    script: shield_block.lua
    cooldown: 2rounds
  parting_blow:
    name: Parting blow
    description: Strike a foe that steps out of your reach. This is a reaction.
    script: parting_blow.lua
  volley:
    extends: basic_attack
    description: Shoot twice, at two foes or at one, every {cooldown}.
    action: {takes: [target, target], key: V}
    cooldown: 3rounds
  fireball:
    description: Burn everyone within {radius} of a cell for {damage}, friends too, every {cooldown}.
    tags: [fire]
    script: fireball.lua
    action: {takes: cell, key: E}
    damage: 2d6+1d4
    range: 7
    cooldown: 4rounds
    params: {radius: 1}
  charm:
    description: A foe within {range} fights for you for a while, every {cooldown}.
    script: charm.lua
    action: {takes: target, key: C}
    range: 6
    cooldown: 5rounds

status:
  charmed:
    description: It fights for whoever charmed it, for {duration}.
    tags: [mind]
    script: charmed.lua
    duration: 2rounds
    look: {glyph: c, color: pink}
