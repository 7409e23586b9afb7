stat:
  weapon_slots: {of: actor, base: 2, min: 1}
  swap_cost: {of: actor, unit: percent, base: 100%, min: 0%, description: Of one attack with the incoming weapon.}
  equipment_effect: {of: actor, unit: percent, base: 100%, min: 0%, description: 'Multiplies armour, and adds to Strength''s damage.'}

ability:
  weapon_switching:
    description: A swap takes as long as one attack with the incoming weapon.
    script: armed/weapon_switching.lua
