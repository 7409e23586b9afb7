-- What a script's `display(self, view)` can ask to have drawn.
local dispatch = require("pell.dispatch")
local handle = require("pell.handle")
local listeners = require("pell.listeners")
local raw = require("pell.raw")

---@class View
---@field player Entity? whom the person at the window controls
local View = {}

---@class PanelItem
---@field label string
---@field detail string? more about it
---@field state "on"|"open"|"locked"|nil whether it is taken, can be taken, or cannot yet
---@field command string? what a click has the player do, written as in a scenario step
---@field row integer? with `column`, makes the panel a tree
---@field column integer? its place across a tree
---@field after string[]? the labels of the nodes that lead to it

---@param kind string
---@param request table
local function draw_on_owner(kind, request)
  request.entity = request.entity or dispatch.running.owner
  raw.draw(kind, request)
end

---A bar for an entity, by default the owner of the running script.
---@param request { label: string, value: number, max: number, text: string?, color: string?, on_board: boolean?, entity: Entity? }
function View:meter(request) -- luacheck: no self
  draw_on_owner("meter", request)
end

---A short label for an entity, by default the owner of the running script. With a glyph, it shows on the board.
---@param request { label: string, detail: string?, glyph: string?, color: string?, entity: Entity? }
function View:badge(request) -- luacheck: no self
  draw_on_owner("badge", request)
end

---A tint over some cells. With a label, it appears in the board's legend.
---@param request { cells: Cell[], color: string?, label: string? }
function View:overlay(request) -- luacheck: no self
  raw.draw("overlay", request)
end

---A list or a tree beside the board. Requests with the same title share a panel.
---@param request { title: string, text: string?, items: PanelItem[]? }
function View:panel(request) -- luacheck: no self
  raw.draw("panel", request)
end

---A headline over the board.
---@param request { text: string, detail: string?, color: string? }
function View:banner(request) -- luacheck: no self
  raw.draw("banner", request)
end

local meta = { __index = View, __metatable = false }

---Those that draw, shared out among parts. It holds for one list of them, one player and one number of parts.
---@type { all: Listener[]|false, player: integer?, [integer]: Listener[] }
local shares = { all = false }

---@param player integer?
---@param parts integer
local function share_out(player, parts)
  shares = { all = listeners.everyone.display, player = player }
  for part = 1, parts do
    shares[part] = {}
  end
  for _, listener in ipairs(shares.all or {}) do
    local owner = listener.fields.owner.id
    table.insert(shares[(owner == handle.world.id or owner == player) and 1 or owner % parts + 1], listener)
  end
end

return {
  forget = function()
    shares = { all = false }
  end,

  ---Has one of so many parts of the entities draw, counting from 0. The world and the player are in the first.
  ---@param player integer?
  ---@param part integer
  ---@param parts integer
  draw = function(player, part, parts)
    -- Those who come while the parts are gathered wait for the next view.
    if shares.player ~= player or #shares ~= parts or (part == 0 and shares.all ~= listeners.everyone.display) then
      share_out(player, parts)
    end
    local view = setmetatable({ player = handle.by_id[player] }, meta)
    for _, listener in ipairs(shares[part + 1]) do
      if listener.fields.active then
        dispatch.call(listener.entity, "display", view)
      end
    end
  end,
}
