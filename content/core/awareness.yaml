# Every actor is alert, unless it has one of the statuses below.
rule:
  alert:
    description: It knows that its foes are there. This lies dormant while it is asleep or unwary.
    every: actor

kind:
  unaware:
    description: A status of not being alert. Any attack or harm ends it, and so can a check of Perception.
    extends: status
    fields:
      evasion_share: {type: percent, min: 0%, default: 100%, description: What is left of positive evasion.}
      fixed_evasion: {type: integer, description: Replaces evasion.}
      helpless: {type: boolean, default: false, description: It can only wait.}
      hearing: {type: integer, min: 0, default: 20, description: How far away a foe is worth a check.}
      stirs_to: {type: unaware, description: 'What a passed check leads to. Without one, it leads to being alert.'}
      startled: {type: boolean, default: true, description: Becoming alert costs it a turn.}
    defaults:
      script: statuses/unaware.lua
      stacking: ignore
      period: 1turn

unaware:
  asleep:
    description: It does nothing, and its evasion is {fixed_evasion}.
    fixed_evasion: -5
    helpless: true
    stirs_to: unwary
    look: {glyph: z, color: blue}
  unwary:
    description: It stands idle, with {evasion_share} of its evasion.
    evasion_share: 50%
    look: {glyph: "?", color: teal}
