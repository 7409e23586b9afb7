-- Sets timers going. The scenario lets time pass, and expects what was heard.
local function ear(note)
  return pell.spawn({ is = "ear", note = note })
end

return {
  start = function()
    ear("turn"):delay(10)
    ear("first"):after(10, "ring", "+data")
    ear("second"):after(10, "ring")
    ear("soon"):after(0, "ring")

    local restarted, delayed, cancelled = ear("restarted"), ear("delayed"), ear("cancelled")
    local paused, resumed = ear("paused"), ear("resumed")
    for _, each in ipairs({ restarted, delayed, cancelled, paused, resumed }) do
      each:after(20, "ring")
    end
    restarted:after(30, "ring")
    delayed:delay(20, "ring")
    cancelled:cancel("ring")
    paused:pause()
    resumed:pause("ring")
    resumed:resume()
    pell.defer(function()
      table.insert(pell.world.state.heard, "deferred")
    end)
    table.insert(pell.world.state.heard, paused:timers()[1] .. paused:timer("ring"))
  end,
}
