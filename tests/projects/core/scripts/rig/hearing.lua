local EVENTS = "intent check commit strike targeted defend hit hit_taken incoming damaged dying died move "
  .. "moved nearby_move incoming_status can_carry can_drop"

---A script that answers whichever event its `hears` names.
---@param answer fun(self: Entity, event: Event)
---@return table
return function(answer)
  local script = {}
  for name in EVENTS:gmatch("%S+") do
    script["on_" .. name] = function(self, event)
      if self.params.hears == name then
        answer(self, event)
      end
    end
  end
  return script
end
