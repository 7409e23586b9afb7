-- The outcome is the one team that is left.
local teams = require("core.teams")

---An actor that is suspended will be back, even if it has left the grid meanwhile.
---@param actor Entity
---@return boolean
local function is_in_the_fight(actor)
  return teams.is_standing(actor) or actor.exists and actor.suspended and actor:is("actor") and not actor:is("dead")
end

---Two foes that both still stand show that the fight is on, without a look at everyone.
---@param a Entity?
---@param b Entity?
---@return boolean
local function stand_opposed(a, b)
  return a ~= nil
    and b ~= nil
    and is_in_the_fight(a)
    and is_in_the_fight(b)
    and teams.true_team(a) ~= teams.true_team(b)
end

---@param self Entity
local function judge(self)
  self.state.is_due = nil
  if stand_opposed(table.unpack(self.state.witnesses or {})) then
    return
  end
  local first
  for _, actor in ipairs(pell.entities("actor")) do
    if stand_opposed(first, actor) then
      self.state.witnesses = { first, actor }
      return
    end
    first = first or is_in_the_fight(actor) and actor or nil
  end
  local standing = first and teams.true_team(first)
  local outcome = standing or "draw"
  if pell.outcome() ~= outcome and not pell.emit("victory", { team = standing }).cancelled then
    pell.finish(outcome)
    pell.log(standing and "The {team} team wins." or "Nobody is left.", { team = standing }, "gold")
  end
end

---Judges once, when all that is due has happened, as one tick may kill several and on both sides.
---@param self Entity
local function judge_soon(self)
  if not self.state.is_due then
    self.state.is_due = true
    self:when_settled("judge")
  end
end

return {
  judge = judge,
  on_any_died = judge_soon,
  on_any_roll_call = judge_soon,

  ---@param view View
  display = function(_, view)
    local outcome = pell.outcome()
    if outcome and view.player and view.player:is("actor") then
      local has_won = teams.true_team(view.player) == outcome
      view:banner({ text = has_won and "Victory" or "Defeat", color = has_won and "gold" or "red" })
    elseif outcome then
      view:banner({ text = outcome == "draw" and "A draw" or ("The %s team wins"):format(outcome), color = "gold" })
    end
  end,
}
