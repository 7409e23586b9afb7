-- What can befall an actor. Pushes and leaps go east.
local damage = require("core.damage")
local equipment = require("core.equipment")
local movement = require("core.movement")
local statuses = require("core.statuses")

local EAST = pell.cell(1, 0)

---@type table<string, fun(actor: Entity, doer: Entity)>
return {
  kill = function(actor)
    damage.kill(actor)
  end,
  heal = function(actor)
    damage.heal(actor, 5)
  end,
  erase = function(actor)
    actor:remove()
  end,
  lift = function(actor)
    actor:place(nil)
  end,
  push = function(actor)
    movement.push(actor, EAST, 2)
  end,
  leap = function(actor)
    movement.move(actor, actor.at + EAST * 2, "leap")
  end,
  disarm = function(actor)
    equipment.drop(assert(equipment.weapon(actor)), actor.at)
  end,
  shatter = function(actor)
    assert(equipment.weapon(actor)):remove()
  end,
  rob = function(actor, doer)
    equipment.give(doer, assert(equipment.weapon(actor)))
  end,
  stun = function(actor)
    statuses.apply(actor, pell.definition("stunned"))
  end,
  summon = function(actor)
    actor.state.summoned = pell.spawn({ is = "dummy", equip = { "club" } }, actor.at + EAST)
  end,
  count = function(actor)
    actor.state.actors = #pell.entities("actor")
  end,
}
