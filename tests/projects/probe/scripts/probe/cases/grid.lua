-- On this map, with the prover at [0, 0]:
--   P.#..
--   ..#..
--   .....
--   .....
--   .....
local expect = require("probe.expect")

local cell, grid = pell.cell, pell.grid
local middle, east = cell(2, 2), cell(1, 0)

return {
  shapes_come_in_their_stated_order = function()
    expect.list(grid.neighbors(middle), "2,1 3,1 3,2 3,3 2,3 1,3 1,2 1,1")
    expect.list(grid.neighbors(cell(0, 0)), "1,0 1,1 0,1")
    expect.list({ #grid.ring(middle, 2), #grid.radius(middle, 2) }, "16 25")
    expect.list(grid.arc(middle, east, 1), "3,1 3,2 3,3")
    expect.list(grid.cone(middle, east, 2), "3,1 3,2 3,3 4,0 4,1 4,2 4,3 4,4")
    expect.list(grid.pattern(middle, cell(1, 1), { cell(0, -1), cell(0, -2), cell(1, 0) }), "3,3 4,4 1,3")
  end,

  distance_counts_a_diagonal_as_one = function()
    expect.list({ cell(0, 0):distance(cell(3, 2)), cell(0, 0):toward(cell(4, 1)), east:rotate(-3) }, "3 1,0 -1,-1")
  end,

  a_neighbor_lies_in_a_turned_direction = function()
    expect.list({ middle:neighbor(east, 0), middle:neighbor(east, -1), middle:neighbor(east, 10) }, "3,2 3,1 2,3")
  end,

  a_ray_ends_on_what_blocks_it = function()
    expect.list(grid.line(cell(0, 2), cell(2, 4)), "1,3 2,4")
    expect.list(grid.ray(cell(0, 1), cell(1, 1), 9, "solid"), "1,1 2,1")
    expect.list(grid.ray(middle, cell(3, 2), 9), "3,2 4,2")
  end,

  sight_is_symmetric = function()
    expect.list(
      { grid.sees(cell(0, 0), cell(4, 0), "sight"), grid.sees(cell(0, 0), cell(2, 0), "sight") },
      "false true"
    )
    for _, from in ipairs(grid.radius(middle, 2)) do
      for _, to in ipairs(grid.radius(middle, 2)) do
        expect.equal(grid.sees(from, to, "sight"), grid.sees(to, from, "sight"))
      end
    end
  end,

  the_caller_says_what_blocks_a_path_and_what_it_costs = function()
    expect.list(grid.path(cell(1, 1), cell(3, 1), { blocked_by = "solid" }), "2,2 3,1")
    expect.list(grid.path(cell(1, 1), cell(3, 1), { blocked_by = "solid", corners = "solid" }), "1,2 2,2 3,2 3,1")
    local function dear_middle(to)
      return to == middle and 9 or 1
    end
    expect.list(grid.path(cell(1, 2), cell(3, 2), { blocked_by = "solid", cost = dear_middle }), "2,3 3,2")
    local function is_middle_column(at)
      return at.x == 2
    end
    expect.equal(grid.path(cell(0, 0), cell(4, 4), { blocked_by = is_middle_column }), nil)
  end,

  a_flood_stops_at_its_limit = function()
    local cells, costs = grid.flood(cell(4, 0), { blocked_by = "solid", limit = 1 })
    expect.list(cells, "4,0 3,0 3,1 4,1")
    expect.list(costs, "0 1 1 1")
  end,

  a_cell_holds_many_but_one_of_each_layer = function(subject, prover)
    local post = pell.spawn("post")
    expect.list({ subject:place(prover.at), post:place(prover.at), post:place(cell(9, 9)) }, "true false false")
    expect.list(grid.occupants(prover.at), "Prove Blank")
  end,

  relocation_is_all_or_nothing = function()
    local a, b = pell.spawn("post", cell(0, 4)), pell.spawn("post", cell(1, 4))
    expect.list({ grid.relocate({ a, b }, { b.at, a.at }), a.at, b.at }, "true 1,4 0,4")
    expect.list({ grid.relocate({ a, b }, { middle, cell(2, 0) }), a.at, b.at }, "false 1,4 0,4")
    a:remove()
    b:remove()
  end,

  cells_can_be_changed_and_hold_data = function()
    grid.set_terrain(middle, "wall")
    expect.equal(grid.blocked(middle, "solid"), true)
    grid.set_terrain(middle, "floor")
    grid.state(middle).scorched = 2
    expect.list({ grid.blocked(middle, "solid"), grid.state(middle).scorched }, "false 2")
  end,
}
