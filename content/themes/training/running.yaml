drill:
  distance_running:
    abstract: true
    trains: endurance
    script: training/running.lua
    # With more than 0s, steps count only for this long after a sprint.
    params: {sprint_every: 0s}
    map: |
      ^^^^^^^^^^^^^^^^^^^^^
      ^H::::::::::::::::::^
      ^:::::::::::::::::::^
      ^::^^^^^^^^^^^^^^^::^
      ^:::::::::::::::::::^
      ^:::::::::::::::::::^
      ^^^^^^^^^^^^^^^^^^^^^
  jogging:
    extends: distance_running
    description: Keep moving, with a step at least every {grace}.
    tier: first_tier
    streak: 2
    grace: 2s
  running:
    extends: distance_running
    description: Hold the pace for {streak} steps and on, with never more than {grace} between two.
    tier: second_tier
    streak: 6
    grace: 0.8s
  sprinting:
    extends: distance_running
    description: Run with never more than {grace} between steps, and sprint (Shift+direction) every {sprint_every}.
    tier: third_tier
    streak: 8
    grace: 0.8s
    # Stamina allows a sprint every 2.5s, so this can be kept up for ever.
    sprint_every: 3.5s
