special:
  evasion:
    extends: charged
    description: "{cost} SP. When you are hit, you step out of the attacker's reach if there is room."
    script: specials/evasion.lua
