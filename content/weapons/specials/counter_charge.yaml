special:
  counter_charge:
    name: Counter-charge
    description: Strike first at a foe that lunges or charges at you.
    script: specials/counter_charge.lua
