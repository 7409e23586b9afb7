# Besides the handlers named here, any attachment can hear any event as `on_any_<event>`.
event:
  # An action pays once and recovers once. The first three stages only plan: they may not change the world.
  intent:
    description: A command is being turned into a plan, which handlers may change.
    heard_by: {actor: on_intent}
    numbers: {cost: 0, cooldown: 0s, wind_up: 0s, move_time: 0s, recovery: 0s}
  check:
    description: Cancel to refuse the command, with the reason.
    heard_by: {actor: on_check}
  targets:
    description: The plan has a primary target, and handlers may add others.
    heard_by: {actor: on_choose_targets}
  commit:
    description: The command is accepted and paid for.
    heard_by: {actor: on_commit}
  follow_up:
    description: The action has struck and its queue is empty. This is the last chance to add to it.
    heard_by: {actor: on_follow_up}
  recover:
    description: The action is over. Its actor will wait the longer of `move_time` and `recovery`.
    heard_by: {actor: on_recover}
  acted:
    description: The action is over, and its time is spent.
    heard_by: {actor: on_acted}

  # A strike is one blow at one target.
  aiming:
    description: A strike is about to be declared. Set its `target` to turn it on somebody else, who need not be in reach.
    heard_by: {attacker: on_aiming, target: on_aimed_at, at: on_nearby_aiming}
    yields: true
  strike:
    description: A strike is declared. Cancel to call it off.
    heard_by: {attacker: on_strike, target: on_targeted}
    numbers:
      hit_chance: 100%
      attack: 0
      evasion: 0
      crit_chance: 0%
      crit_multiplier: 1
      strength: 0
      dice: 0
      sides: 0
      damage: 0
      penetration: 0%
  defend:
    description: The strike is on target. Cancel to block it.
    heard_by: {target: on_defend}
  scale:
    description: Critical hit and base damage are known, and `damage` may still change.
    heard_by: {attacker: on_scale}
  hit:
    description: The strike connected, even if for no damage. Either side may be dead by now.
    heard_by: {attacker: on_hit, target: on_hit_taken}
  miss:
    description: The strike missed or was blocked.
    heard_by: {attacker: on_miss, target: on_avoided}
  kill:
    description: The strike killed its target.
    heard_by: {attacker: on_kill}
  strike_over:
    description: The strike is over, hit or miss.
    heard_by: {attacker: on_strike_over, target: on_attacked}

  # Damage comes from a strike, or straight from a status or a trap.
  incoming:
    description: Armour has been taken off, and `amount` may still change. Cancel for immunity.
    heard_by: {target: on_incoming}
    numbers: {amount: 0, minimum: 0}
  damaged:
    description: The target lost health.
    heard_by: {target: on_damaged, source: on_deal}
  dying:
    description: The target has no health left. Cancel to keep it alive with at least 1.
    heard_by: {target: on_dying}
  died:
    description: The target is dead and off the grid; `at` is where it fell.
    heard_by: {target: on_died}

  # A move has a kind (step, forced or leap) and goes a cell at a time.
  can_move:
    description: Cancel to forbid a move before anything is paid. It may not change the world.
    heard_by: {mover: on_can_move}
  move:
    description: A move is about to happen. Cancel to veto it; the mover still pays the time.
    heard_by: {mover: on_move, to: on_nearby_move}
  moved:
    description: A move has happened.
    heard_by: {mover: on_moved, to: on_nearby_moved}

  afflict:
    description: A status is about to be applied. Cancel for immunity.
    heard_by: {target: on_incoming_status}
  can_carry:
    description: Cancel to refuse picking an item up. It may not change the world.
    heard_by: {actor: on_can_carry}
  can_drop:
    description: Cancel to refuse dropping an item. It may not change the world.
    heard_by: {item: on_can_drop}
  dropped:
    description: An item has been put on the floor.
    heard_by: {item: on_dropped}
  equipped:
    description: What an actor has in use has changed.
    heard_by: {actor: on_equipped}
  combat_started:
    description: An actor that was out of combat has made or received an attack.
    heard_by: {actor: on_combat_started}
  combat_ended:
    description: An actor has gone long enough without making or receiving an attack.
    heard_by: {actor: on_combat_ended}
  tactic:
    description: >-
      A brain has picked a foe. An attachment that knows a good use for itself gives the command now.
      Once an action has spent the turn, no more are asked.
    heard_by: {actor: on_tactic}
  roll_call:
    description: The fight may be over without a death, as when an actor is removed. Emit it to have that judged.
  victory:
    description: Only one team is left standing. Cancel to keep the fight going.
