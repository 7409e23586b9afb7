special:
  bleed:
    description: Every hit leaves the target bleeding.
    script: specials/bleed.lua

status:
  bleeding:
    description: It loses {amount} health every {period} for {duration}, whatever its armour.
    script: statuses/wound.lua
    duration: 3turns
    period: 1turn
    params: {amount: 1}
    look: {glyph: "~", color: red}
