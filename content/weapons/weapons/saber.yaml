weapon:
  saber:
    extends: sword_type
    description: "{damage}, weight {weight}. Finishes the wounded, and answers a lunge."
    weight: 3
    movesets: [standard]
    specials: [kill_shot, counter_charge]
