brain:
  by_theme:
    description: Plays whichever theme its actor is in, with that theme's own brain.
    script: brains/by_theme.lua
  core.expert: {params: {habit: themes.by_theme}}
  brawler:
    description: Lets a foe take the last step, so as to land the first punch, and keeps punching.
    script: brains/brawler.lua
    params: {patience: 1}
  duelist:
    description: Closes in with whichever carried weapon hurts its foe the fastest.
    script: brains/duelist.lua
    # How much better another weapon must be to be worth a swap.
    params: {margin: 15%}
  marksman:
    description: Shoots from the optimal band, with the ammunition that suits the target.
    script: brains/marksman.lua
    # How many steps back it takes between shots. Without a limit it could never be caught.
    params: {retreats: 2}
  caster:
    description: Casts the spell that does the most for its energy, charges when it is safe, and stays cool.
    script: brains/caster.lua
    # It charges a spell only with no foe nearer than this.
    params: {safe_distance: 3}
