name: A stun that is lifted gives back what was left, and one that runs out does not
ruleset: corner
map: HJ
actors: {H: fighter, J: fighter}
steps:
  - H: wait
  - J: wait
  - attach: {H: {is: stunned, duration: 4turns}, J: {is: stunned, duration: 4turns}}
  - advance: 3turns
  - remove: H/stunned
  - expect: {H: {next_turn: 4000}, J: {next_turn: 5000}}
  - advance: 1turn
  - expect: {J: {lacks: stunned, next_turn: 5000}}
---
name: A talent that is learned again has the cooldown that it would have had
ruleset: corner
map: Ha
actors: {H: {is: fighter, abilities: [tricks]}, a: dummy}
steps:
  - expect: {H: {actions: [move, learn], not_actions: jab}}
  - H: learn jab
  - H: jab a
  - H: unlearn jab
  - advance: 4turns
  - H: learn jab
  - expect: {H: {actions: jab, jab: {timers: {cooldown: 5turns}}}}
  - H: unlearn jab
  - advance: 5turns
  - H: learn jab
  - H: jab a
---
name: A pause holds a turn that has come, and timers that are started or restarted meanwhile
ruleset: corner
map: H
actors: {H: {is: fighter, abilities: [clock]}}
steps:
  - await: H
  - lua: H:pause() H:countdown(1000, "new") H:find("clock"):pause("ring") H:find("clock"):after(500, "ring")
  - advance: 9turns
  - expect: {H: {timers: {new: 1000, turn: 0}, clock: {timers: {ring: 500}}}}
  - lua: assert(not H.ready) H:resume() H:find("clock"):resume("ring")
  - H: wait
  - advance: 1turn
  - expect: {tick: 10000, H: {timers: {new: null}, clock: {state: {rang_at: 9500}}}}
---
name: A status and a countdown are over for an older timer of their last tick, and not a tick sooner
ruleset: corner
map: HJ
actors:
  H: {is: fighter, abilities: [clock]}
  J: {is: fighter, abilities: [{is: clock, after: 1999t}]}
steps:
  - attach: {H: pinned, J: pinned}
  - lua: H:find("clock"):countdown(2000, "count") J:find("clock"):countdown(2000, "count")
  - advance: 2turns
  - expect:
      H: {clock: {state: {was_pinned: false, was_counting: false}}}
      J: {clock: {state: {was_pinned: true, was_counting: true}}}
---
name: A misspelt option is an error in every function that takes options
ruleset: corner
map: Ha
actors: {H: fighter, a: dummy}
steps:
  - lua: |
      local strikes, damage, fists = require("core.strikes"), require("core.damage"), H:find("fists")
      local action = require("core.plan").make(H:find("core.wait"), { actor = H })
      for meant, call in pairs({
        limit = function() pell.grid.flood(H.at, { limt = 1 }) end,
        corners = function() pell.grid.path(H.at, a.at, { corner = "wall" }) end,
        source = function() damage.deal(a, 1, { sorce = H }) end,
        tags = function() damage.kill(a, { tag = {} }) end,
        reach = function() strikes.react(fists, a, { reech = 2 }) end,
        weapon = function() strikes.make(H, { target = a, wepon = fists }) end,
        area = function() action:strike_cells({}, { aera = true }) end,
        first = function() action:strike(a, { frist = true }) end,
        duration = function() require("core.channel").start(fists, { duraton = 1 }) end,
        action = function() require("core.movement").move(H, a.at, "step", { acton = action }) end,
        shot = function() require("core.space").reach_refusal(H.at, a.at, { max = 1, shoot = true }) end,
        direction = function() H:try("move", { directon = pell.cell(1, 0) }) end,
      }) do
        local is_fine, message = pcall(call)
        assert(not is_fine and tostring(message):find(meant, 1, true), meant)
      end
  - expect: {a: {hp: 30}}
