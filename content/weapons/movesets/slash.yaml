moveset:
  slash:
    description: Step from one cell next to a foe to another, and strike it as you pass.
    script: movesets/slash.lua
    params:
      # With true, patterns such as Sweep and Long spread from a slash as they do from a bump.
      spreads: false
