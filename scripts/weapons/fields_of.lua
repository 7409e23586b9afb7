---A reference's fields, with its definition's for those that it leaves out.
---@param reference table<string, any>
---@return table<string, any>
return function(reference)
  local params = pell.definition(reference).params
  return setmetatable({}, {
    __index = function(_, field)
      if reference[field] == nil then
        return params[field]
      end
      return reference[field]
    end,
  })
end
