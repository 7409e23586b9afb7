-- What a script's `display(self, view)` can ask to have drawn.
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local listeners = require("lua_api.listeners")
local raw = require("lua_api.raw")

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
---@field level integer? makes it a node of a tree; without a `row`, the tree is laid out by level
---@field after string[]? the labels of the nodes that lead to it
---@field after_any string[]? more of them, of which any one is enough

---@param kind string
---@param request table
local function draw_on_owner(kind, request)
  request.entity = request.entity or dispatch.context().entity.owner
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

---A tint over some cells. With a label, it appears in the board's legend. With a glyph, it is a bright cue.
---@param request { cells: Cell[], color: string?, label: string?, glyph: string? }
function View:overlay(request) -- luacheck: no self
  raw.draw("overlay", request)
end

---A list or a tree beside the board. Requests with the same title share a panel. With `opens`, a fight starts on it.
---With `for_designer`, playtesters and game engines do not get it.
---@param request { title: string, text: string?, items: PanelItem[]?, opens: boolean?, for_designer: boolean? }
function View:panel(request) -- luacheck: no self
  raw.draw("panel", request)
end

---A headline over the board.
---@param request { text: string, detail: string?, color: string? }
function View:banner(request) -- luacheck: no self
  raw.draw("banner", request)
end

---Says that the fight goes in rounds. The window shows this order, waits for the player even while time runs, and
---plays everyone else's commands one at a time.
---@param request { number: integer, order: Entity[], done: Entity[]? }
function View:round(request) -- luacheck: no self
  raw.draw("round", request)
end

---Says what the player's side can see. The window puts fog on the other cells, and shows nothing of what is hidden.
---@param request { side: string, cells: Cell[], hidden: Entity[]? }
function View:sight(request) -- luacheck: no self
  raw.draw("sight", request)
end

local meta = { __index = View, __metatable = false }

return {
  ---Has some entities and their attachments draw, by priority.
  ---@param player integer?
  ---@param owners integer[]
  draw = function(player, owners)
    local drawing = {}
    for _, id in ipairs(owners) do
      local own = handle.by_id[id]._listeners.display or {}
      table.move(own, 1, #own, #drawing + 1, drawing)
    end
    local view = setmetatable({ player = handle.by_id[player] }, meta)
    for _, listener in ipairs(listeners.by_priority(drawing)) do
      if listener.entity.active then
        dispatch.invoke(listener, view)
      end
    end
  end,
}
