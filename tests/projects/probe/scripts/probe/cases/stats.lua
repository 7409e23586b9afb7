local expect = require("probe.expect")

local function modified(subject, ...)
  subject:attach("blank"):modify("might", ...)
  return subject:stat("might")
end

return {
  each_operation_has_its_place = function(subject)
    expect.equal(modified(subject, "multiply", 2), 20)
    expect.equal(modified(subject, "add", 5), 30) -- (10 + 5) × 2
    expect.equal(modified(subject, "highest", 3, "aura"), 36) -- (15 + 3) × 2
    expect.equal(modified(subject, "highest", 1, "aura"), 36)
    expect.equal(modified(subject, "percent", 0.25, "gear"), 45) -- 36 × 1.25
    expect.equal(modified(subject, "percent", 0.25, "gear"), 54) -- 36 × 1.5
    expect.equal(modified(subject, "percent", 1, "mood"), 108) -- 36 × 1.5 × 2
    expect.equal(modified(subject, "override", 7), 7)
    expect.equal(subject:base("might"), 10)
  end,

  derived_stats_follow_and_are_clamped = function(subject)
    expect.equal(subject:stat("reach"), 7) -- 2 + 10 / 2
    subject:set_stat("might", 100)
    expect.equal(subject:stat("reach"), 12)
  end,

  formulas_keep_precedence_and_units = function(subject)
    expect.equal(subject:stat("sums"), 502.5) -- -4 + 1 × 3 + 500 + 3 + 0.5
  end,

  a_maximum_that_changes_within_one_action_neither_fills_nor_drains_a_pool = function(subject)
    local booster = subject:attach("blank")
    booster:modify("tank", "add", 50)
    expect.equal(subject:stat("fuel"), 100)
    booster:modify("tank", "add", -60)
    expect.equal(subject:stat("fuel"), 40)
    booster:remove()
    expect.equal(subject:stat("fuel"), 100)
  end,

  a_pool_that_is_set_stays_within_its_limits = function(subject)
    for _, step in ipairs({ { 60, 60 }, { 500, 100 }, { 100, 100 }, { -5, 0 }, { 101, 100 } }) do
      subject:set_stat("fuel", step[1])
      expect.equal(subject:stat("fuel"), step[2])
    end
    subject:set_stat("might", 4)
    subject:set_stat("fuel", 90)
    expect.equal(subject:base("fuel"), 40) -- 4 × 10
  end,

  a_number_must_be_finite = function(subject)
    expect.failure("not finite", subject.set_stat, subject, "might", 0 / 0)
    expect.failure("not finite", subject.modify, subject, "might", "add", 1 / 0)
  end,
}
