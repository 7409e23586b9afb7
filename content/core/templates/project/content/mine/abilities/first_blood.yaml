format: 1
ability:
  first_blood:
    description: Strike an unhurt foe for {bonus} more damage.
    script: abilities/first_blood.lua
    params:
      bonus: 50%
