stat:
  accuracy: {of: actor, unit: percent, base: 80%}
  reload_speed: {of: actor, unit: percent, base: 100%, min: 1%}
  panic_range: {of: actor, base: 2, description: A target this near is too close.}
  shot_range: {of: actor, base: 8, description: A shot at anything farther misses.}
  optimal_widening: {of: actor, min: 0, description: 'Whole cells widen the optimal band, far side first and by turns.'}
  optimal_from: {of: actor, base: 5 - floor(optimal_widening / 2), min: panic_range + 1}
  optimal_to: {of: actor, base: 6 + floor((optimal_widening + 1) / 2), max: shot_range}

weapon:
  hunting_bow:
    description: "{damage} damage; {interval} to loose and {reload} to reload, with +{crit} crit chance."
    tags: [ranged]
    damage: 30
    # Endurance speeds only the reload, and Dexterity adds only to crits. These let the bow grow with both.
    interval: 0.2s
    reload: 1s
    params: {crit: 25%}
    modifiers: {crit_bonus: crit}
    # Whatever is in sight may be shot at. `shot_range` says what can be hit.
    reach: 999
    grips: [2]
    look: {glyph: ")"}

ability:
  critical_distance:
    description: A shot's damage depends on distance. A target that moved in the last {moving_for} is harder to hit.
    script: ranged/critical_distance.lua
    params:
      moving_for: 1s
      moving_penalty: 20%
      bands:
        too_close: {name: Too close, multiplier: 0.5, color: red}
        close: {name: Close, multiplier: 0.8, color: orange}
        optimal: {name: Optimal, multiplier: 1.5, color: green}
        far: {name: Far, multiplier: 1.0, color: blue}
        too_far: {name: Too far, color: "#ff30d0"}
