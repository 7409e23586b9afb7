affix_table:
  # First, as it chooses the item that the other tables have to fit.
  sets:
    chance: 8%
    affixes:
      - {is: heirloom, prefix: "Aldric's", abilities: [{is: set_piece, set: Aldric}]}
      - {is: heirloom, prefix: "Brenna's", abilities: [{is: set_piece, set: Brenna}]}
      - {is: heirloom, prefix: "Corwin's", abilities: [{is: set_piece, set: Corwin}]}
  curses: {chance: 5%, affixes: [cursed_leaden, cursed_thirsting, cursed_brittle]}
  qualities: {chance: 50%, affixes: [crude, fine, superior, masterwork]}
  elements: {chance: 25%, affixes: [flaming, frost, venomous, acid]}
  knights: {chance: 12%, affixes: [black_knight, white_knight]}
  arts:
    chance: 25%
    affixes: [of_undead_slaying, of_beast_slaying, of_giant_slaying, of_evasion, of_bleeding, of_piercing, of_cleaving]

affix:
  # The greatsword gets a special, so that the set's extra point has a use.
  heirloom: {bases: [greatsword, plate], specials: [stun]}

  cursed_leaden: {prefix: Cursed Leaden, fits: item, abilities: [curse, leaden]}
  cursed_thirsting: {prefix: Cursed Thirsting, abilities: [curse, thirsting]}
  cursed_brittle: {prefix: Cursed Brittle, abilities: [curse, brittle]}

  crude: {prefix: Crude, odds: 4, quality: -1, description: "Quality {quality}: weaker, slower, and sooner worn."}
  fine: {prefix: Fine, odds: 6, quality: 1, description: "Quality +{quality}: stronger, quicker, and longer lasting."}
  superior: {extends: fine, prefix: Superior, odds: 3, quality: 2}
  masterwork: {extends: fine, prefix: Masterwork, odds: 1, quality: 3}

  flaming: {prefix: Flaming, abilities: [fire_brand]}
  frost: {prefix: Frost, abilities: [frost_brand]}
  venomous: {prefix: Venomous, abilities: [venom_brand]}
  acid: {prefix: Acid, abilities: [acid_brand]}

  black_knight: {prefix: Black Knight, specials: [force]}
  white_knight: {prefix: White Knight, movesets: [fend]}

  of_undead_slaying: {suffix: of Undead Slaying, specials: [slaying]}
  of_beast_slaying: {suffix: of Beast Slaying, specials: [beast_slaying]}
  of_giant_slaying: {suffix: of Giant Slaying, specials: [giant_slaying]}
  of_evasion: {suffix: of Evasion, specials: [evasion]}
  of_bleeding: {suffix: of Bleeding, specials: [bleed]}
  of_piercing: {suffix: of Piercing, specials: [ignore_armor]}
  of_cleaving: {suffix: of Cleaving, fits: axe_type, movesets: [cleave]}
