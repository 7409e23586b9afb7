name: Nothing that happens in a future is kept, logged or measured
ruleset: weapons
dice: max
map: Ha.
actors: {H: fighter, a: dummy}
steps:
  - await: H
  - lua: |
      H.state.note = { 1 }
      local health = pell.imagine(1, function(future)
        H.state.note[1] = 2
        H:try("attack", { target = a })
        future:finish()
        a:attach("poisoned")
        pell.spawn("goblin", pell.cell(2, 0))
        pell.finish("imagined")
        return pell.is_imagined() and a:stat("hp")
      end)
      assert(health < 30 and not pell.is_imagined() and H.ready)
  - expect:
      outcome: null
      not_log: hits
      count: {goblin: 0}
      metrics: {damage: 0}
      H: {state: {note: [1]}, next_turn: 0}
      a: {hp: 30, lacks: poisoned}
---
name: A future neither sees nor uses up the fight's next rolls, and a seed always gives the same dice
ruleset: weapons
rolls: {luck: [777]}
map: H
actors: {H: fighter}
steps:
  - lua: |
      local function roll(seed)
        return pell.imagine(seed, function(future)
          assert(not future:has_rolled())
          return pell.roll("luck", 1, 1000000), future:has_rolled()
        end)
      end
      assert(select(2, roll(1)) and roll(1) == roll(1) and roll(1) ~= roll(2) and roll(1) ~= 777)
      H.state.real = pell.roll("luck", 1, 1000000)
  - expect: {H: {state: {real: 777}}}
---
name: Time passes in a future a step at a time, and a brain that is held rests
ruleset: weapons
map: H....g
actors: {H: fighter, g: goblin}
steps:
  - lua: |
      local function place_after(ticks, held)
        return pell.imagine(1, function(future)
          while future:step(ticks, held) do
          end
          assert(pell.now() == ticks)
          return g.at.x
        end)
      end
      H.state.free, H.state.held = place_after(1500), place_after(1500, g)
  - expect: {tick: 0, g: {at: [5, 0]}, H: {state: {free: 3, held: 5}}} # A step at 0 and at 1000.
---
name: Two futures have one fingerprint only if they stand alike
ruleset: weapons
map: H..
actors: {H: fighter}
steps:
  - lua: |
      local function after(...)
        local columns = { ... }
        return pell.imagine(1, function(future)
          for _, x in ipairs(columns) do
            H:place(pell.cell(x, 0))
          end
          future:finish()
          return future:fingerprint()
        end)
      end
      H.state.same, H.state.other = after(2) == after(1, 2), after(2) == after(1)
  - expect: {H: {state: {same: true, other: false}}}
---
name: An error leaves a future as any other does, and a future that is kept is of no use
ruleset: weapons
map: H
actors: {H: fighter}
steps:
  - lua: |
      local kept
      local is_fine, message = pcall(pell.imagine, 1, function(future)
        kept = future
        H:set_stat("hp", 1)
        error("boom")
      end)
      assert(not is_fine and message:find("boom"))
      pell.log(select(2, pcall(kept.step, kept, 1000)))
  - expect: {log: only by the function that was given it, H: {hp: 30}}
