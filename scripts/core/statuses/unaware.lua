-- Being asleep or unwary. While it lasts, the owner's `alert` lies dormant, and its brain is not asked.
local ai = require("core.ai")
local channel = require("core.channel")
local skills = require("core.skills")
local space = require("core.space")
local statuses = require("core.statuses")
local teams = require("core.teams")

---@param actor Entity
---@param is_alert boolean
local function set_alert(actor, is_alert)
  for _, alert in ipairs(actor:all("core.alert")) do
    alert:set_dormant(not is_alert)
  end
end

---@param self Entity
local function rouse(self)
  local actor, is_startled = self.owner, self.params.startled
  for _, status in ipairs(actor:all("unaware")) do
    status:remove()
  end
  if actor.at then
    pell.log("{actor} is alert.", { actor = actor }, "orange")
    pell.float(actor.at, "!", "orange")
    if is_startled then
      statuses.apply(actor, "core.lost_turn")
    end
  end
end

---@param self Entity
---@return boolean
local function notices_a_foe(self)
  local actor = self.owner
  for _, foe in ipairs(teams.foes_near(actor, self.params.hearing)) do
    if skills.check("notice", actor:stat("perception"), foe:stat("stealth") + space.distance(actor, foe)) then
      return true
    end
  end
  return false
end

return statuses.script({
  priority = { think = "last", on_targeted = "last", on_strike = "first", on_attacked = "first" },
  on_attacked = rouse,

  started = function(self)
    set_alert(self.owner, false)
    if self.params.helpless then
      channel.interrupt(self.owner, "it is " .. self.name:lower())
    end
  end,

  ---@param self Entity
  removed = function(self)
    set_alert(self.owner, #self.owner:all("unaware") <= 1)
  end,

  tick = function(self)
    if not notices_a_foe(self) then
      return
    elseif not self.params.stirs_to then
      return rouse(self)
    end
    pell.log("{owner} stirs.", self, "orange")
    statuses.apply(self.owner, self.params.stirs_to)
    self:remove()
  end,

  ---@param actor Entity
  think = function(_, actor)
    ai.wait(actor)
  end,

  ---@param self Entity
  ---@param action Action
  on_check = function(self, action)
    if self.params.helpless and not action:is("wait") then
      action:cancel("it is " .. self.name:lower())
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_strike = function(self, strike)
    if strike.role == "reaction" then
      strike:cancel("it is " .. self.name:lower())
    else
      self:remove()
    end
  end,

  ---@param self Entity
  ---@param strike Strike
  on_targeted = function(self, strike)
    local evasion = strike:get("evasion")
    strike:override(
      "evasion",
      self.params.fixed_evasion or math.min(evasion, math.floor(evasion * self.params.evasion_share))
    )
  end,

  ---@param self Entity
  ---@param hurt Damage
  on_damaged = function(self, hurt)
    -- A strike rouses only once it is over, so that all of it finds the target unaware.
    if not hurt.strike then
      rouse(self)
    end
  end,
})
