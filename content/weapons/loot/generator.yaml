kind:
  affix:
    description: Part of a generated item's name, and what it does to the item.
    fields:
      prefix: {type: text, description: Goes before the name.}
      suffix: {type: text, description: Goes after the name.}
      odds: {type: integer, min: 0, default: 1, description: 'How likely it is, against the others of its table.'}
      fits: {type: text, default: weapon, description: 'The kind, type or tag of the items that can have it.'}
      bases: {type: list of item, description: 'If there are any, the item becomes one of these.'}
      quality: {type: integer, min: -1, max: 3, description: 'Only a weapon takes this, the movesets and the specials.'}
      movesets: {type: list of moveset}
      specials: {type: list of special}
      abilities: {type: list of ability}
  affix_table:
    description: Affixes of which an item has at most one.
    fields:
      chance: {type: percent, min: 0%, max: 100%, required: true}
      affixes: {type: list of affix}
  generator:
    extends: rule
    fields:
      base: {type: text, required: true, description: An item starts as any weapon with this type or tag.}
      tables: {type: list of affix_table, description: 'Rolled in order, which is the order of their words in a name.'}
  spoils_rule:
    extends: rule
    yields: true
    fields:
      chance: {type: percent, min: 0%, max: 100%, required: true, description: That a foe drops an item.}
      tables: {type: list of affix_table, description: 'In place of the generator''s own, if there are any.'}

spoils_rule:
  spoils:
    description: A foe that dies drops a generated item, {chance} of the time.
    script: loot/spoils.lua
    chance: 50%
    # One fight has few drops, so the rarest kinds are made more common.
    tables: [{is: sets, chance: 20%}, {is: curses, chance: 15%}, qualities, elements, knights, arts]

generator:
  loot:
    description: Makes up items whose names say what they do.
    every: ruleset
    script: loot/generator.lua
    base: forged
    tables: [sets, curses, qualities, elements, knights, arts]

ability:
  roll_loot:
    name: Roll an item
    description: Generate an item, and put it to use.
    every: actor
    tags: [by_hand]
    script: loot/roll_loot.lua
    recovery: 0s
    action: {key: O, for_designer: true}
