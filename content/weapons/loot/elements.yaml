kind:
  brand:
    description: An element on a weapon. It tags the weapon's damage, and each hit inflicts a status.
    extends: ability
    fields:
      element: {type: text, required: true, description: The tag that an actor's `resists` names.}
      effect: {type: status, required: true}
    defaults:
      description: Its damage is {element}, and leaves the target {effect}.
      script: loot/brand.lua

brand:
  fire_brand: {element: fire, effect: burning}
  frost_brand: {element: frost, effect: chilled}
  venom_brand: {element: venom, effect: poisoned}
  acid_brand: {element: acid, effect: corroded}

status:
  burning:
    description: It loses {amount} health every {period} for {duration}.
    script: statuses/wound.lua
    duration: 2turns
    period: 1turn
    params: {amount: 2}
    look: {glyph: "^", color: orange}
  chilled:
    description: Its steps take {slowness} longer.
    duration: 3turns
    params: {slowness: 50%}
    modifiers: {step_time: {percent: slowness}}
    look: {glyph: "*", color: blue}
  corroded:
    description: It has {loss} less armour.
    duration: 5turns
    params: {loss: 2}
    modifiers: {armor: -loss}
    look: {glyph: ":", color: green}
