training_tier:
  first_tier: {rate: 10}
  second_tier: {rate: 25}
  third_tier: {rate: 50}

manager:
  mining_foreman: {name: Mining Foreman, trains: strength}
  course_instructor: {name: Course Instructor, trains: dexterity}
  meditation_guide: {name: Meditation Guide, trains: focus}
  running_coach: {name: Running Coach, trains: endurance}

rule:
  training:
    description: Pays what drills and managers have earned, every {period}.
    script: training/training_rule.lua
    params:
      period: 1s
      # The attribute that `training_speed` depends on.
      # Note: it speeds its own training too, so at the third tier it reaches 9999 within ten hours.
      compounds: focus
      # The buttons of the Designer's tools tab, in hours.
      skips: [1, 10, 100, 10000]

ability:
  train:
    extends: campaign_command
    description: Start a drill.
    script: training/train.lua
    action: {takes: option, anytime: true, hidden: true}
  hire:
    extends: campaign_command
    description: Hire one more manager.
    script: training/hire.lua
    action: {takes: option, anytime: true, hidden: true}
  skip_hours:
    extends: campaign_command
    name: Skip ahead
    description: A designer's tool, and no part of play. Managers pay, and so does a drill that is paying now.
    script: training/skip_hours.lua
    action: {takes: optional number, anytime: true, hidden: true, for_designer: true}
    # The shortest skip must outlast every cooldown, as a skip ends them all.
    params: {hours: 1, fewest: 0.1, most: 1000000}
