-- With enough pieces of one set in use, the weapon among them holds more special points.

---The pieces of a set that an actor has in use.
---@param actor Entity
---@param set string
---@return Entity[]
local function pieces_of(actor, set)
  local pieces = {}
  for _, item in ipairs(actor:all("item")) do
    local piece = not item.dormant and item:find("set_piece")
    pieces[#pieces + 1] = piece and piece.params.set == set and piece or nil
  end
  return pieces
end

---@param self Entity
local function recount(self)
  local pieces = pieces_of(self.owner, self.params.set)
  for _, piece in ipairs(pieces) do
    piece:modify("max_sp", "add", #pieces >= piece.params.pieces and piece.params.bonus or 0)
  end
end

return { created = recount, on_equipped = recount }
