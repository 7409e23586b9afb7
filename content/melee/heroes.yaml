# Their brains play them in runs without a window.
actor:
  ranger:
    description: Quiet, with a light blade and a free hand.
    extends: fighter
    brain: chaser
    equip: [shortsword, leather_armor]
    abilities: [finesse, opening_strike, subtlety, follow_through]
    stats: {melee: 13, evasion: 4, strength: 2, dexterity: 2, constitution: 1, stealth: 7}
    look: {glyph: "@"}
  guardsman:
    description: Spear, shield and mail.
    extends: fighter
    brain: sentry
    equip: [spear, round_shield, mail_corslet]
    abilities: [finesse, knock_back, polearm_mastery, blocking, zone_of_control, defensive_stance]
    stats: {melee: 12, evasion: 6, strength: 3, dexterity: 1, constitution: 2}
    look: {glyph: "@"}
  rider:
    description: A heavy blade, and the legs to put a run behind it.
    extends: fighter
    brain: chaser
    equip: [greatsword, mail_corslet]
    abilities: [power, knock_back, charge, follow_through, mighty_blow]
    stats: {melee: 11, evasion: 7, strength: 3, dexterity: 1, constitution: 2}
    look: {glyph: "@"}

brain:
  sentry:
    description: Keeps its cell and attacks what comes in reach. After {patience} idle turns, it goes to the foe.
    script: brains/sentry.lua
    params:
      patience: 12
