special:
  ignore_armor:
    name: Ignore Armour
    description: Every blow ignores {share} of the target's armour.
    script: specials/ignore_armor.lua
    params:
      share: 100%
