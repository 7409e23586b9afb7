local function nothing() end

return { x = nothing, on_x = nothing, run = nothing }
