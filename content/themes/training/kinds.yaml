kind:
  drill:
    description: A small game that trains an attribute. Its description says how to play.
    extends: activity
    fields:
      trains: {type: stat, required: true}
      tier: {type: training_tier, required: true}
      map: {type: text, required: true, description: H is the player.}
      streak: {type: integer, min: 1, default: 1, description: The successes in a row before it pays.}
      grace: {type: duration, min: 1t, required: true, description: 'Without a success for this long, it lapses.'}

  training_tier:
    fields:
      rate: {type: number, min: 0, required: true, description: 'Points an hour, before training speed.'}

  manager:
    description: Trains an attribute at all times, whatever the player is doing.
    fields:
      trains: {type: stat, required: true}
      tier: {type: training_tier, default: first_tier}
      share: {type: percent, min: 0%, default: 50%, description: 'Of the tier''s rate, for the first one hired.'}
      falloff: {type: percent, min: 0%, max: 100%, default: 50%, description: What each adds of the one before.}
      price: {type: number, min: 0, default: 500}
      price_growth: {type: percent, min: 0%, default: 50%}
