# In the order that they are learnt.
theme:
  unarmed:
    description: Fast, light punches that build into a chain.
    mastery: unarmed_mastery
    xp: unarmed_xp
    scaling: {strength: 70%, endurance: 30%}
    effects: [strength_unarmed, dexterity_unarmed, focus_unarmed, endurance_unarmed]
    abilities: [combo_chain]
    bonuses: [long_window, heavy_finisher, sixth_hit, unarmed_strength, flurry]
    wields: natural
    played_by: brawler
    look: {color: orange}
  armed:
    description: Five classes of weapon, and a swap between those carried.
    mastery: armed_mastery
    xp: armed_xp
    scaling: {strength: 50%, dexterity: 50%}
    effects: [strength_armed, dexterity_armed, focus_armed, endurance_armed]
    abilities: [weapon_switching]
    bonuses: [instant_swap, weapon_expertise, third_weapon, armed_dexterity, arsenal]
    played_by: duelist
    look: {color: white}
  ranged:
    description: Slow, heavy shots whose damage depends on distance.
    mastery: ranged_mastery
    xp: ranged_xp
    scaling: {dexterity: 60%, focus: 40%}
    effects: [strength_ranged, dexterity_ranged, focus_ranged, endurance_ranged]
    abilities: [critical_distance, standard, piercing, explosive, tracking]
    bonuses: [wide_sweet_spot, deep_quiver, quick_draw, ranged_focus, sniper_mode]
    wields: ranged
    weapon: hunting_bow
    played_by: marksman
    look: {color: green}
  energy:
    description: Spells paid for from a pool that overheats. Hold a spell's key to charge it.
    mastery: energy_mastery
    xp: energy_xp
    scaling: {focus: 60%, endurance: 40%}
    # Focus's effect is on every actor instead, so that the pool lasts through a change of theme.
    effects: [strength_energy, dexterity_energy, endurance_energy]
    abilities: [energy_pool, spellcasting, charged_casting, bolt, blast, beam, nova, surge]
    bonuses: [heat_tolerance, siphon, fast_charge, energy_endurance, unlimited]
    wields: natural
    played_by: caster
    look: {color: violet}
