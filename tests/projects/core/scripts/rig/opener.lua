return {
  on_tactic = function(_, tactic)
    pell.measure("tactics", 1)
    assert(tactic.actor:try("attack", { target = tactic.foe }))
  end,
}
