local KINDS = { "actor", "item", "ability", "status", "theme" }

return {
  options = function()
    local options = {}
    for _, kind in ipairs(KINDS) do
      local exists, definitions = pcall(pell.definitions, kind)
      for _, definition in ipairs(exists and definitions or {}) do
        -- These are a campaign's menu, and say so in an error when there is no campaign.
        if not definition:is("campaign_command") then
          options[#options + 1] = (definition:is("weapon") and "weapon" or kind) .. "/" .. definition.key
        end
      end
    end
    return options
  end,

  run = function() end,
}
