-- Damage with a tag that its target resists is cut, after armour.
return {
  ---@param hurt Damage
  on_any_incoming = function(_, hurt)
    if not hurt.tags then
      return
    end
    for _, tag in ipairs(hurt.tags) do
      local share = hurt.target.params.resists[tag]
      if share and share >= 1 then
        return hurt:cancel("it is immune to " .. tag)
      elseif share then
        hurt:multiply("amount", 1 - share)
      end
    end
  end,

  ---@param afflict Event
  on_any_afflict = function(_, afflict)
    if (afflict.target.params.resists[afflict.status.id] or 0) >= 1 then
      afflict:cancel("it is immune")
    end
  end,
}
