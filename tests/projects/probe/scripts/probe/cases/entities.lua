local expect = require("probe.expect")

return {
  ids_are_never_reused = function()
    local first = pell.spawn("blank")
    first:remove()
    expect.equal(first.exists, false)
    assert(pell.spawn("blank").id > first.id)
  end,

  removal_takes_attachments_modifiers_and_timers = function(subject)
    local ear = subject:attach({ is = "ear", note = "a" })
    local ring = ear:attach("ring")
    ear:after(5, "ring")
    expect.equal(subject:stat("might"), 18) -- (10 + 2) × 1.5
    ear:remove()
    expect.equal(ring.exists, false)
    expect.equal(ear:timer("ring"), nil)
    expect.equal(subject:stat("might"), 10)
  end,

  an_attachment_moves_with_its_state = function(subject)
    local ring, other = subject:attach("ring"), pell.spawn("blank")
    ring.state.charges = 3
    other:attach(ring)
    expect.list({ subject:stat("might"), other:stat("might"), ring.state.charges }, "10 18 3")
    expect.equal(ring.owner, other)
    expect.failure("cannot be attached to itself", ring.attach, ring, other)
  end,

  a_dormant_attachment_does_nothing = function(subject)
    subject:attach("ring"):set_dormant(true)
    expect.list({ subject:stat("might"), subject:has("ring"), #subject:all("ring") }, "10 false 1")
  end,

  tags_come_and_go = function(subject)
    local part = subject:attach("blank")
    part:tag("hot")
    expect.list({ subject:has("hot"), subject:is("hot"), part:is("hot") }, "true false true")
    expect.list({ part.names.hot, part.names.blank, subject.names.hot == nil }, "true true true")
    expect.failure("read-only", function()
      part.names.cold = true
    end)
    part:tag("hot", false)
    expect.list({ subject:has("hot"), part.names.hot == nil }, "false true")
  end,

  inheritance_merges_appends_and_replaces = function()
    local child = pell.spawn("child")
    expect.list({ child.params.size, child.params.table.a, child.params.table.b, child.description }, "2 1 3 Size2.")
    expect.list(child.attachments, "Blank Units")
    expect.list({ child:is("old"), child:is("young"), child:is("parent"), child:is("thing") }, "true true true true")
    expect.equal(pell.spawn("parent"):is("young"), false)
  end,

  units_become_ticks_fractions_and_dice = function()
    local it = pell.definition("units").params
    expect.list(
      { it.wait, it.turns, it.tiny, it.share, it.quoted + 1, it.flag, it.word },
      "500 2000 1 0.25 4 false abc"
    )
    expect.list({ it.dice.count, it.dice.sides, it.dice.flat }, "2 6 1")
  end,

  raw_params_give_nil_for_a_name_that_they_lack = function()
    local child = pell.spawn({ is = "child", size = 7 })
    expect.equal(child.raw_params.size, 7)
    expect.equal(pell.spawn("child").raw_params.size, 2)
    expect.equal(child.raw_params["sise"], nil)
    expect.failure("read-only", function()
      child.raw_params.size = 1
    end)
  end,

  recall_reads_what_state_has = function(subject)
    expect.equal(subject:recall("mood"), nil)
    subject.state.mood = "calm"
    expect.equal(subject:recall("mood"), "calm")
    expect.equal(subject:recall("temper"), nil)
    expect.failure("call methods with a colon", subject.recall, "mood")
  end,

  invoke_calls_a_function_if_the_script_has_it = function(subject)
    local ear = subject:attach({ is = "ear", note = "a" })
    expect.equal(ear:invoke("answer", "b"), "ab")
    expect.equal(ear:invoke("on_nothing", "b"), nil)
  end,

  an_event_is_heard_only_while_a_listener_exists = function(subject)
    expect.equal(pell.is_heard("ping"), false)
    pell.emit("ping", { sender = subject })
    local ear = subject:attach({ is = "ear", note = "a" })
    expect.equal(pell.is_heard("ping"), true)
    pell.emit("ping", { sender = subject })
    local was_heard = pell.imagine(1, function()
      ear:remove()
      return pell.is_heard("ping")
    end)
    expect.list({ was_heard, pell.is_heard("ping") }, "false true")
    pell.emit("ping", { sender = subject })
    ear:remove()
    expect.equal(pell.is_heard("ping"), false)
    expect.list(pell.world.state.heard, "a a")
  end,

  a_command_takes_only_the_arguments_of_its_action = function(subject, prover)
    local wrong = { direction = pell.directions[1], target = subject, cell = pell.cell(0, 0), number = 0 }
    for name, value in pairs(wrong) do
      expect.equal(select(2, prover:can("prove", { option = "grid", [name] = value })), "it takes no " .. name)
    end
    expect.equal(select(2, prover:can("prove")), "it needs an option")
    expect.equal(select(2, prover:can("prove", { option = false })), "there is no such option")
    expect.equal(prover:can("prove", { option = "grid" }), true)
  end,

  misspelt_names_are_errors = function(subject)
    expect.failure("did you mean `size`", function()
      return pell.spawn("child").params["sise"]
    end)
    expect.failure("did you mean `owner`", function()
      return subject.ownr
    end)
    expect.failure("did you mean `note`", pell.spawn, { is = "blank", nte = "a" })
  end,
}
