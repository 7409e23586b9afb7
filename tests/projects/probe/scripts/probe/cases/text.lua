local expect = require("probe.expect")

return {
  each_kind_of_value_has_its_wording = function(subject)
    local values = { who = subject, at = pell.cell(2, 1), whole = 3, part = 2.504, flag = true, word = "hi" }
    local filled = pell.format("{who} {at} {whole} {part} {flag} {word}", values)
    expect.equal(filled, subject.name .. " [2, 1] 3 2.5 true hi")
  end,

  a_hole_that_nothing_fills_stays = function()
    expect.equal(pell.format("{gone} {list} { a } {a", { list = {}, a = 1 }), "{gone} {list} { a } {a")
    expect.equal(pell.format("{gone}"), "{gone}")
  end,

  percent_signs_and_braces_are_only_text = function()
    expect.equal(pell.format("{a}% of %s, {b}%", { a = 50, b = "%d{a}" }), "50% of %s, %d{a}%")
  end,

  a_template_serves_again_with_other_values = function()
    expect.list({ pell.format("{n}+{n}", { n = 1 }), pell.format("{n}+{n}", { n = 2 }) }, "1+1 2+2")
  end,
}
