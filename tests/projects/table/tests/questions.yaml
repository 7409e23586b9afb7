name: An action goes on from each answer, and nothing before the question happens twice
ruleset: table
rolls: {gamble: [7, 99]}
map: H.a
actors: {H: {is: fighter, abilities: [gamble]}, a: hunter}
steps:
  - H: gamble
  - expect: {question: "Which colour?", log: The die shows 7}
  - answer: green
  - expect: {question: "Sure?"}
  - save
  - reload
  - answer: no
  - expect:
      question: null
      not_log: shows 99
      H: {next_turn: 1turn, gamble: {state: {uses: 1, roll: 7, color: green, sure: "no"}}}
---
name: No time passes and no command is accepted while a question waits
ruleset: table
dice: max
map: Ha
actors: {H: {is: fighter, abilities: [parry]}, a: hunter}
steps:
  - advance: 5turns
  - expect: {tick: 0, question: "Parry?", H: {hp: 30}}
  - H: attack a
    refused: true
  - answer: yes
  - expect: {question: null, H: {hp: 30}, log: a parry}
  - advance: 5turns
  - expect: {tick: 1turn, question: "Parry?"}
  - answer: no
  - expect: {H: {hp: 28}}
---
name: A brain takes the first option, and nobody waits
ruleset: table
dice: max
map: Ha
actors: {H: {is: fighter, abilities: [parry], brain: chaser}, a: hunter}
steps:
  - advance: 2.5turns
  - expect: {tick: 2.5turns, question: null, H: {hp: 30}, a: {hp: 24}}
---
name: A person answers for an actor that they control, though it has a brain
ruleset: table
map: HaG
actors: {H: fighter, a: {is: hunter, abilities: [parry]}, G: dummy}
steps:
  - control: H
  - lua: a:attach("thrall", H)
  - G: attack a
  - expect: {question: "Parry?"}
---
name: Nobody is asked about a reaction that they cannot make
ruleset: table
dice: max
map: Ha
actors: {H: {is: fighter, abilities: [parry], statuses: [asleep]}, a: dummy}
steps:
  - a: attack H
  - expect: {question: null, H: {hp: 28}}
