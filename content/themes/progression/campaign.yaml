campaign_rule:
  campaign:
    description: Masters, tournaments and training. Foes are {stage_growth} stronger in each new environment.
    script: progression/campaign_rule.lua
    commands: [enter_tournament, spar, leave, travel, train, hire, skip_hours]
    rules: [training]
    params:
      # How many environments are open at the start.
      opened: 1
      stage_growth: 30%
      banner_time: 6s

activity:
  visit:
    description: At peace, with the master.
    script: progression/visit.lua

bout:
  tournament:
    description: Waves without end, each {growth} stronger and richer than the last.
    script: progression/tournament.lua
    params:
      growth: 10%
      # Every so many waves, one more foe joins, up to `most_foes`.
      reinforce_every: 12
      most_foes: 12
      pause: 3s
      # Of maximum health, after each wave.
      healing: 50%
      # What the first wave of the first environment pays.
      gold: 10
      xp: 50
      # How much more gold and XP each environment pays than the one before. Gold grows more slowly than the foes do,
      # so an old environment is the place to farm it.
      prize_growth: 10%
      xp_growth: 50%
  sparring:
    description: A bout with the master, in which nobody dies. It begins after {countdown}.
    script: progression/sparring.lua
    params: {countdown: 3s}

rule:
  seasoned:
    description: Health and damage ×{power}.
    script: progression/seasoned.lua
    params: {power: 1}
    modifiers: {max_hp: {multiply: power}}

ability:
  campaign_command:
    abstract: true
    tags: [by_hand]
    recovery: 0s
  enter_tournament:
    extends: campaign_command
    name: Tournament
    description: Fight waves for gold and mastery until you fall or leave.
    script: progression/start_bout.lua
    action: {key: Enter, anytime: true}
    params: {bout: tournament}
  spar:
    extends: campaign_command
    description: Fight the master. Nothing is at stake.
    script: progression/start_bout.lua
    action: {key: M, anytime: true}
    params: {bout: sparring}
  leave:
    extends: campaign_command
    description: Go back to the master, and keep what you have earned. It is not a defeat.
    script: progression/leave.lua
    action: {key: W, anytime: true}
  travel:
    extends: campaign_command
    description: Go to an open environment, by its number.
    script: progression/travel.lua
    action: {takes: number, anytime: true, hidden: true}
