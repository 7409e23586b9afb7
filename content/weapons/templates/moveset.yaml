# A weapon gets it through `movesets+: [new_id]`.
format: 1
moveset:
  new_id:
    description: An attack also strikes the foe behind you, for ×{multiplier} damage.
    script: movesets/new_id.lua
    params: {multiplier: 0.5}
