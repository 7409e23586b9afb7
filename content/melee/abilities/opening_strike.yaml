talent:
  opening_strike:
    description: +{dice} damage die in melee against a foe that is asleep or unwary.
    precedent: Faramir's Rangers are unseen in Ithilien until the first blow falls.
    script: abilities/opening_strike.lua
    tree: melee_tree
    level: 7
    requires: {all: [finesse]}
    params: {dice: 1}
