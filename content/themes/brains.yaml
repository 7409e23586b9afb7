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
    description: Picks the spell and the charge that do the most for its time and energy, and stays cool.
    script: brains/caster.lua
    params:
      # It walks this near to a foe that stands off.
      closes_to: 2
      # With nothing to cast, it backs away from a foe that is nearer than this.
      safe_distance: 3
      # The health a second that it expects to remove, before bonuses. From this it guesses how long the fight will be.
      pace: 50
      # The longest that it makes its pool last.
      plans_for: 20s
      # After a charge is broken, it casts without charging for this long.
      shaken_for: 10s
