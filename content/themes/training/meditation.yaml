drill:
  meditation:
    abstract: true
    trains: focus
    map: |
      ^^^^^^^^^
      ^,,,,,,,^
      ^,,===,,^
      ^,H===,,^
      ^,,===,,^
      ^,,,,,,,^
      ^^^^^^^^^
  light_meditation:
    extends: meditation
    name: Light Meditation
    description: Step onto the mat, and do nothing.
    script: training/light_meditation.lua
    tier: first_tier
    grace: 2s
    params: {stillness: 1s}
  deep_meditation:
    extends: meditation
    name: Deep Meditation
    description: On the mat, hold Space to breathe in, and let go while the mat glows. Keep it up.
    script: training/deep_meditation.lua
    abilities: [breathe]
    tier: second_tier
    streak: 2
    grace: 5s
    params: {shortest: 1.5s, longest: 2.5s}
  transcendent_meditation:
    extends: meditation
    name: Transcendent Meditation
    description: On the mat, press the direction of each light within {grace}. It takes {streak} without a slip.
    script: training/transcendent_meditation.lua
    tier: third_tier
    streak: 5
    grace: 2s

ability:
  breathe:
    description: Hold to breathe in, and let go to breathe out.
    tags: [by_hand]
    script: training/breathe.lua
    action: {key: Space, hold: true}
