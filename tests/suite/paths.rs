//! Those who head for one goal share a search, and get the very paths that each would find alone.

use pell::Until;

use crate::support::{Folder, actor, give, log_of, with_script};

/// A `limit` makes a search run alone. Each command moves someone or a wall, and then compares paths to `H`.
const COMPARE: &str = r#"
local grid = pell.grid
local function anywhere() return pell.cell(pell.pick("x", 30) - 1, pell.pick("y", 20) - 1) end
local function words(path)
  local text = path and "" or "none"
  for _, step in ipairs(path or {}) do text = text .. tostring(step) end
  return text
end
return {
  created = function()
    pell.defer(function()
      for _ = 1, 170 do
        local at = anywhere()
        if not grid.blocked(at, "body") then
          local _ = pell.chance("wall", 0.6) and not grid.set_terrain(at, "wall") or pell.spawn("dummy", at)
        end
      end
    end)
  end,
  run = function(self)
    local at = anywhere()
    if pell.chance("dig", 0.3) and not grid.occupants(at)[1] then
      grid.set_terrain(at, pell.pick("terrain", { "wall", "floor" }))
    else
      pell.pick("mover", pell.entities("actor")):place(at)
    end
    for _, passes in ipairs({ "actor", false }) do
      local terms = { blocked_by = "body", corners = "wall", passes = passes or nil, passing_cost = 4 }
      local from, goals = anywhere(), passes and self.owner.at or { self.owner.at, pell.cell(3, 3) }
      local shared = words(grid.path(from, goals, terms))
      terms.limit = 1e6
      assert(shared == words(grid.path(from, goals, terms)), shared)
      print(shared)
    end
  end,
}"#;

#[test]
fn a_shared_search_finds_the_same_path_as_one_alone_while_the_map_changes() {
    let map = format!("Ha{}\n{}", ".".repeat(28), vec![".".repeat(30); 19].join("\n"));
    let mut session = with_script(&map, COMPARE).start("fight.yaml").unwrap();
    let mut earlier = session.snapshot();
    for round in 1..=600 {
        give(&mut session, "H", "hex").unwrap_or_else(|error| panic!("in round {round}: {error}"));
        match round % 20 {
            10 => earlier = session.snapshot().reseeded(round),
            15 => session.restore(&earlier),
            _ => {}
        }
    }
    let log = log_of(&session);
    let (none, long) = (log.iter().filter(|it| *it == "none").count(), log.iter().filter(|it| it.len() > 100).count());
    assert!(none > 5 && long > 200, "{none} searches found no way and {long} a long one, which shows too little");
}

#[test]
fn goblins_that_are_cut_off_on_a_large_map_wait_at_the_wall() {
    let mut rows = vec![".".repeat(260); 1000];
    rows[498].replace_range(100..109, "g.g.g.g.g");
    rows[500] = "#".repeat(260);
    rows[502].replace_range(104..105, "H");
    let fight = format!("ruleset: weapons\nactors: {{H: fighter, g: goblin}}\nmap: |\n  {}", rows.join("\n  "));
    let mut session = Folder::new(&[("fight.yaml", &fight)]).start("fight.yaml").unwrap();
    session.advance(Until::Tick(10_000), None).unwrap();
    assert_eq!(session.position(actor(&session, "g")).unwrap().y, 499);
}
