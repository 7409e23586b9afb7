# What the policies `opposed`, `margin`, `sides` and `rolled` read. Under other policies, none of it acts.
kind:
  core.actor:
    fields:
      protection: {type: dice, description: Its own hide or mail under rolled protection.}
  core.item:
    fields:
      protection: {type: dice, description: What it stops while in use under rolled protection.}
  core.weapon:
    fields:
      attack: {type: integer, default: 0, description: Added to an opposed hit roll.}

event:
  core.strike:
    numbers: {crit_base: 0, weight: 0}
  protect:
    description: One `piece` of a target's protection is about to be rolled.
    heard_by: {target: on_protect}
    numbers: {dice: 0, sides: 0}

rule:
  skill_check:
    description: "{die} + skill must beat {die} + difficulty."
    params: {die: 1d10}
  surrounding:
    description: >-
      A melee attack gains {beside} for each other foe next to its target,
      or {behind} if that foe is in one of the three cells on the far side.
    script: rules/surrounding.lua
    params:
      beside: 1
      behind: 2
      # Teams that never gain it. With [player], it is for monsters only.
      except: []

status:
  lost_turn:
    name: Losing a turn
    description: Its next turn passes unused. Two causes cost one turn.
    script: statuses/lost_turn.lua
    stacking: ignore
    look: {glyph: "-", color: gold}
    params: {turns: 1}
