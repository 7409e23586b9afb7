moveset:
  fend:
    description: Stops one foe from stepping next to you. Ready again after {turns} of your turns.
    script: movesets/fend.lua
    params:
      # With 1, a lone foe that is no faster than you never gets through.
      turns: 2
