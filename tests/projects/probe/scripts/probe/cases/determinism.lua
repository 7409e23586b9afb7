local expect = require("probe.expect")

return {
  pairs_and_next_go_in_key_order = function(subject)
    local mixed, keys = { b = 1, a = 1, [2] = 1, [1] = false, [subject] = 1, [pell.cell(1, 0)] = 1 }, {}
    for key in pairs(mixed) do
      keys[#keys + 1] = key
    end
    expect.list(keys, "1 2 a b Blank 1,0")
    expect.list({ next(mixed), (next(mixed, 2)), next({}) == nil }, "1 a true")
  end,

  sorting_keeps_ties_in_order = function()
    local numbers = {}
    for index = 1, 300 do
      numbers[index] = index
    end
    table.sort(numbers, function(a, b)
      return a % 2 < b % 2
    end)
    for index = 1, 300 do
      expect.equal(numbers[index], index <= 150 and 2 * index or 2 * (index - 150) - 1)
    end
  end,

  no_address_shows = function()
    expect.equal(tostring({}), "table: 0x00000001")
    expect.equal(tostring(print), "function: 0x00000002")
    expect.equal(("%s"):format({}), "table: 0x00000003")
    expect.failure("`%p`", string.format, "%p", {})
  end,

  ordinary_patterns_work = function()
    expect.list({ ("key = value"):match("^(%w+)%s*=%s*(%w+)$") }, "key value")
    expect.list({ ("a,b"):gsub("[,;]", "-") }, "a-b 1")
    expect.equal(("a.b"):find(".", 1, true), 2)
  end,

  a_roll_stays_within_its_dice = function()
    local seen = {}
    for _ = 1, 300 do
      seen[pell.roll("test", 2, 3)] = true
    end
    local totals = {}
    for total in pairs(seen) do
      totals[#totals + 1] = total
    end
    expect.list(totals, "2 3 4 5 6")
    expect.list({ pell.roll("test", 3, 0), pell.chance("test", 0), pell.chance("test", 1) }, "0 false true")
  end,
}
