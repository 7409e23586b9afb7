-- The outcome is the one team that is left.
local teams = require("core.teams")

local function judge()
  local standing
  for _, actor in ipairs(pell.entities("actor")) do
    if actor.at and standing and teams.of(actor) ~= standing then
      return
    end
    standing = actor.at and teams.of(actor) or standing
  end
  local outcome = standing or "draw"
  if pell.outcome() ~= outcome and not pell.emit("victory", { team = standing }).cancelled then
    pell.finish(outcome)
    pell.log(standing and "The {team} team wins." or "Nobody is left.", { team = standing }, "gold")
  end
end

---Judges once, when the command is done, as the same action may kill several and on both sides.
---@param self Entity
local function judge_soon(self)
  if not self.state.is_due then
    self.state.is_due = true
    pell.defer(function()
      self.state.is_due = nil
      judge()
    end)
  end
end

return {
  on_any_died = judge_soon,
  on_any_roll_call = judge_soon,

  ---@param view View
  display = function(_, view)
    local outcome = pell.outcome()
    if outcome and view.player and view.player:is("actor") then
      local has_won = teams.of(view.player) == outcome
      view:banner({ text = has_won and "Victory" or "Defeat", color = has_won and "gold" or "red" })
    elseif outcome then
      view:banner({ text = outcome == "draw" and "A draw" or ("The %s team wins"):format(outcome), color = "gold" })
    end
  end,
}
