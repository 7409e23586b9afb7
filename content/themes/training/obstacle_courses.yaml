drill:
  course:
    abstract: true
    trains: dexterity
    script: training/course.lua
    params:
      # With true a success is a flag reached, and with false any step toward it.
      timed: true
      # With true, a step that gets no nearer to the flag ends the streak.
      perfect: false
    # The digits are the flags, in the order that they are run.
    map: |
      ###########
      #H..^..1..#
      #.^...^.^.#
      #3..^.....#
      #.^...^.^.#
      #...^..2..#
      ###########
  basic_course:
    extends: course
    name: Basic Course
    description: Find your way to the gold flag, with a step toward it at least every {grace}.
    tier: first_tier
    timed: false
    grace: 2s
  advanced_course:
    extends: course
    name: Advanced Course
    description: Reach the gold flag, and then each next one within {grace}.
    tier: second_tier
    streak: 2
    grace: 7s
  master_course:
    extends: course
    name: Master Course
    description: Reach {streak} gold flags in a row, each within {grace}, and never waste a step.
    tier: third_tier
    perfect: true
    streak: 3
    grace: 7s
