name: The armory
description: >
  Every weapon lies on the floor: G takes one, X swaps, T changes grip, D drops, and O rolls a new one.
  The dummies stand still. The sleepers behind the barricade are for when you have found an axe.
ruleset: weapons
seed: 1
map: |
  #####################
  #.............#.....#
  #.a.b.c.d.e.f.#..Z..#
  #.............+.....#
  #.g.h.i.j.k.l.#..Z..#
  #.............#######
  #.m.n.o.p.q.r.......#
  #...............DD..#
  #.s.t.u.v.w..H......#
  #...............A.S.#
  #..D.D.....U........#
  #...D...............#
  #####################
player: H
actors:
  H: {is: hero, equip: [arming_sword]}
  a: saber
  b: arming_sword
  c: longsword
  d: greatsword
  e: rapier
  f: silver_sword
  g: hand_axe
  h: battle_axe
  i: stiletto
  j: mail_breaker
  k: shortbow
  l: quarterstaff
  m: spear
  n: partisan
  o: pike
  p: halberd
  q: reaper_blade
  r: club
  s: mace
  t: maul
  u: war_hammer
  v: shield
  w: plate
  D: {is: dummy, stats: {max_hp: 200}, look: {sprite: {sheet: ../sprites.png, size: 16, cell: [3, 1]}}}
  A:
    is: dummy
    name: Armoured dummy
    stats: {max_hp: 200, armor: 6}
    look: {color: grey, sprite: {sheet: ../sprites.png, size: 16, cell: [4, 1]}}
  S:
    is: dummy
    name: Tiny dummy
    size: tiny
    stats: {max_hp: 200}
    look: {color: brown, sprite: {sheet: ../sprites.png, size: 16, cell: [5, 1]}}
  U:
    is: dummy
    name: Undead dummy
    tags: [undead]
    stats: {max_hp: 200}
    look: {color: white, sprite: {sheet: ../sprites.png, size: 16, cell: [6, 1]}}
  Z: sleeper
