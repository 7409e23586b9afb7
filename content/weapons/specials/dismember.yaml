special:
  dismember:
    extends: charged
    description: Ctrl-bump, {cost} SP. The target's blows are weaker for good.
    script: specials/dismember.lua
    tags: [bump]

status:
  dismembered:
    description: Its blows deal {penalty} less damage.
    script: statuses/dismembered.lua
    # With `stack`, each cut takes off as much again.
    stacking: ignore
    params: {penalty: 20%}
    look: {glyph: "%", color: red}
