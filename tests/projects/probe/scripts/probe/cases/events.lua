local expect = require("probe.expect")

local function ears(host, ...)
  local made = {}
  for index, note in ipairs({ ... }) do
    made[index] = host:attach({ is = "ear", note = note })
  end
  return table.unpack(made)
end

return {
  order_is_priority_then_role_then_attachment = function(subject)
    local other, bystander = pell.spawn("blank"), pell.spawn({ is = "eager_ear", note = "any" })
    ears(other, "c")
    ears(subject, "a", "b")
    pell.emit("ping", { sender = subject, receiver = other })
    expect.list(pell.world.state.heard, "any a b c<")
    bystander:remove()
  end,

  cancelling_stops_later_handlers = function(subject)
    ears(subject, "a", "b")
    local ping = pell.emit("ping", {
      sender = subject,
      a = function(_, ping)
        ping:cancel("hush")
      end,
    })
    expect.equal(ping.cancelled, "hush")
    expect.list(pell.world.state.heard, "a")
  end,

  a_cancellation_lasts_one_emission = function(subject)
    ears(subject, "a", "b")
    local ping = pell.event("ping", { sender = subject, cancelled = "copied from another" })
    expect.equal(ping.cancelled, nil)
    expect.failure("cannot be assigned", ping.cancel, subject, "hush")
    ping:cancel("hush")
    expect.equal(ping:emit(), true)
    expect.equal(ping.cancelled, nil)
    expect.list(pell.world.state.heard, "a b")
  end,

  an_event_has_the_tags_that_it_is_given = function(subject)
    local shared = { "hot" }
    local ping = pell.event("ping", { tags = shared })
    expect.list({ ping:is("hot"), ping:is("wet"), pell.event("ping", { tags = {} }):is(nil) }, "true false false")
    ping:tag("wet")
    ping:tag("wet")
    expect.list({ ping:is("hot"), ping:is("wet"), ping:is("dry"), #ping.tags, #shared }, "true true false 2 1")
    expect.failure("read-only", ping.tag, subject.params, "wet")
  end,

  an_inner_event_can_cancel_its_cause = function(subject)
    local other = pell.spawn("blank")
    ears(subject, "a", "b")
    ears(other, "c", "d")
    local function hush_cause(_, inner)
      inner.cause:cancel("hush")
    end
    local outer = pell.emit("ping", {
      sender = subject,
      a = function()
        pell.emit("ping", { sender = other, c = hush_cause })
      end,
    })
    expect.equal(outer.cancelled, "hush")
    expect.list(pell.world.state.heard, "a c d")
  end,

  attaching_and_removing_in_mid_dispatch_is_safe = function(subject)
    local _, second = ears(subject, "a", "b", "c")
    pell.emit("ping", {
      sender = subject,
      a = function(self)
        self:remove()
        second:remove()
        ears(subject, "d")
      end,
    })
    pell.emit("ping", { sender = subject })
    expect.list(pell.world.state.heard, "a c c d")
  end,

  an_event_knows_its_cause = function(subject)
    ears(subject, "a")
    local inner
    local outer = pell.emit("ping", {
      sender = subject,
      a = function()
        inner = pell.emit("ping")
      end,
    })
    expect.equal(inner.cause, outer)
    expect.equal(outer.cause, nil)
  end,

  numbers_do_not_depend_on_the_order_of_changes = function()
    local ping = pell.event("ping")
    ping:multiply("volume", 3)
    ping:percent("volume", 0.5, "x")
    ping:add("volume", 4)
    ping:percent("volume", 0.5, "x")
    ping:set("volume", 2)
    expect.equal(ping:get("volume"), 36) -- (2 + 4) × 2 × 3
    expect.failure("did you mean `volume`", ping.add, ping, "volum", 1)
  end,

  an_amount_is_checked_even_if_one_like_it_has_passed = function()
    local ping = pell.event("ping")
    ping:set("volume", 5)
    for _, change in ipairs({ ping.set, ping.add }) do
      expect.failure("found string", change, ping, "volume", "5")
      expect.failure("found nil", change, ping, "volume", nil)
      expect.failure("division by zero", change, ping, "volume", 0 / 0)
      expect.failure("division by zero", change, ping, "volume", math.huge)
    end
    expect.equal(ping:get("volume"), 5)
  end,

  a_misspelt_event_is_an_error = function()
    expect.failure("did you mean `ping`", pell.emit, "pign")
  end,
}
