weapon:
  quarterstaff:
    extends: club_type
    description: "{damage}, weight {weight}. Vaults off walls. Sweeps in two hands, and fends in one."
    weight: 3
    movesets: [{is: sweep, hands: 2}, {is: fend, hands: 1}]
    specials: [wallrun]
