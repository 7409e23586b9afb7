//! What Lua caches of the world never changes a result.

use crate::support::{assert_holds, give, log_of, with_script};

/// Runs each body as one command, with the caches and without, and gives the log.
#[track_caller]
fn play(more_yaml: &str, bodies: &[&str]) -> Vec<String> {
    let steps: String = bodies.iter().map(|body| format!("function(self, H, a) {body} end,\n")).collect();
    let script = format!(
        "local steps = {{ {steps} }}
        return {{ run = function(self)
          pell.world.state.step = (pell.world.state.step or 0) + 1
          steps[pell.world.state.step](self, self.owner, pell.labelled('a'))
        end }}"
    );
    let folder = with_script("H.a", &script);
    folder.write("content/mine/more.yaml", more_yaml);
    let heirloom = "return { removed = function(self)
        if self.host ~= pell.labelled('H') then pell.labelled('H'):attach(self) end
    end }";
    folder.write("scripts/mine/heirloom.lua", heirloom);
    folder.write("scripts/mine/faulty.lua", "return { created = function() error('no') end }");
    let [cached, uncached] = [true, false].map(|is_caching| {
        let mut session = folder.start("fight.yaml").unwrap_or_else(|error| panic!("{error}"));
        session.set_caching(is_caching);
        bodies.iter().for_each(|body| give(&mut session, "H", "hex").unwrap_or_else(|error| panic!("{body}: {error}")));
        (session.hash(), log_of(&session))
    });
    assert_eq!(cached, uncached);
    cached.1
}

#[test]
fn an_attachment_that_finds_a_new_host_as_its_old_one_goes_can_still_be_removed() {
    let more = "ability: {heirloom: {script: heirloom.lua}}";
    let (inherit, discard) =
        ("a:attach('heirloom') a:remove() print(H:has('heirloom'))", "H:find('heirloom'):remove()");
    let check = "print(H:has('heirloom'))";
    for steps in [&[inherit, discard, check][..], &[&format!("{inherit} {discard} {check}")]] {
        let log = play(more, steps);
        assert_eq!(log.iter().filter(|it| !it.contains("wins")).collect::<Vec<_>>(), ["true", "false"]);
    }
}

#[test]
fn a_removed_entity_answers_alike_whatever_was_read_of_it_before() {
    let ask = "a:remove() print((pcall(a.stat, a, 'armor')), a.name, a.label, a:is('actor'), a.at, a.active)";
    assert_eq!(play("", &["a:stat('armor')", ask])[0], "false Dummy a true nil false");
    let later = "local a = self.state.foe print(a.exists, a:is('actor'), (pcall(function() return a.name end)))";
    assert_eq!(
        play("", &["self.state.foe = a local _ = a.name a:remove()", later]).last().unwrap(),
        "false false false"
    );
}

#[test]
fn an_attachment_sleeps_with_a_host_whose_field_has_been_overridden_since_it_was_read() {
    let read = "local part = a:find('vitals') print(part.active) part:override('team', 'player')";
    let sleep = "local part = a:find('vitals') a:set_dormant(true) print(part.active)";
    assert_eq!(play("", &[read, sleep]), ["true", "false"]);
}

#[test]
fn a_spawn_that_fails_leaves_nothing_behind() {
    let count = "print(#pell.entities('actor'), #pell.entities('faulty'))";
    let steps = [
        &*format!("assert(not pcall(pell.spawn, 'dummy', pell.cell(99, 99))) {count}"),
        &format!("assert(not pcall(H.attach, H, 'faulty')) {count}"),
        &format!("assert(pcall(pell.spawn, 'dummy', pell.cell(1, 0))) {count}"),
    ];
    assert_eq!(play("ability: {faulty: {script: faulty.lua}}", &steps), ["2 0", "2 0", "3 0"]);
}

/// Each command changes the world at random, and then prints all that the caches would answer.
const SHUFFLE: &str = r#"
local function any() return pell.pick("which", pell.entities("ring")) end
local changes = {
  function(H) pell.pick("host", { H, any() }):attach({ is = "ring", bonus = pell.pick("bonus", 9) }) end,
  function(H) pcall(H.attach, pell.pick("host", { H, pell.labelled("a"), any() }), any()) end,
  function() any():detach() end,
  function() local it = any() it:set_dormant(not it.dormant) end,
  function() local it = any() it:tag("lit", not it:is("lit")) end,
  function() any():modify("strength", "add", pell.pick("amount", 9)) end,
  function(H) H:set_stat("strength", pell.pick("amount", 9)) H:set_stat("hp", pell.pick("amount", 9)) end,
  function() any():place(pell.cell(pell.pick("x", 3) - 1, 0)) end,
  function() any().state.n = pell.pick("n", { 1, 2, false }) or nil end,
  function(H) any():remove() H:attach("ring") end,
  function(H) H:find("vitals"):override("team", pell.pick("team", { "red", "blue" })) H:tag("seen", not H.names.seen) end,
  function() local it = any() if it:timer("glow") then it:cancel("glow") else it:countdown(5, "glow") end end,
}
return {
  created = function(self) self.host:attach("ring") end,
  run = function(self)
    local H, words = self.owner, {}
    for _ = 1, 3 do pell.pick("change", changes)(H) end
    for _, it in ipairs(pell.entities("ring")) do
      local lit = it:find("lit")
      words[#words + 1] = table.concat({
        it.id, it.owner.id, it.host and it.host.id or 0, tostring(it.active), tostring(it.at), lit and lit.id or 0,
        #it.attachments, it.state.n or 0, it.params.bonus, it:timer("glow") or 0, tostring(it.names.lit),
      }, " ")
    end
    local heard = pell.emit("ping", { actor = H, heard = "" }).heard
    pell.world.state.seen = { words, heard, H:stat("strength"), H:stat("hp"), H:has("lit"), pell.grid.occupants(pell.cell(1, 0)) }
  end,
}"#;

#[test]
fn random_changes_and_restores_give_the_same_fight_with_caches_and_without() {
    let folder = with_script("H.a", SHUFFLE);
    let ring = "ability: {ring: {script: ring.lua, params: {bonus: 1}, modifiers: {strength: bonus}}}";
    folder.write("content/mine/ring.yaml", &format!("{ring}\nevent: {{ping: {{heard_by: {{actor: on_ping}}}}}}"));
    let hear = "function(self, ping) ping.heard = ping.heard .. self.id .. ' ' end";
    folder.write("scripts/mine/ring.lua", &format!("return {{ on_ping = {hear}, on_any_ping = {hear} }}"));
    let [cached, uncached] = [true, false].map(|is_caching| {
        let mut session = folder.start("fight.yaml").unwrap_or_else(|error| panic!("{error}"));
        session.set_caching(is_caching);
        let mut snapshots = vec![session.snapshot()];
        let play = |round: usize| {
            if round.is_multiple_of(3) {
                session.restore(&snapshots[round * 7919 % 101 % snapshots.len()].reseeded(round as u64));
            }
            give(&mut session, "H", "hex").unwrap_or_else(|error| panic!("in round {round}: {error}"));
            snapshots.push(session.snapshot());
            session.hash()
        };
        (1..600).map(play).collect::<Vec<_>>()
    });
    assert_eq!(cached.iter().zip(&uncached).position(|(a, b)| a != b), None, "the round in which they part");
}

/// Does the same to a list in its `state` and to a copy that is packed into text, and compares the two.
const LONG_LIST: &str = r#"
local changes = {
  function(list, n) list[#list + 1] = { n } end,
  function(list, n) for _ = 1, n % 9 do table.insert(list, { n }) end end,
  function(list, n) for _ = 1, n % 9 do table.remove(list) end end,
  function(list, n) table.remove(list, n % #list + 1) end,
  function(list, n) table.insert(list, n % #list + 1, { n }) end,
  function(list, n) list[n % #list + 1][1] = n end,
  function(list) for _, item in pairs(list) do item[1] = item[1] + 1 end end,
  function(list) table.sort(list, function(a, b) return a[1] < b[1] end) end,
  function(list, n) local item = list[2] list[2] = nil list.spare = n list[2], list.spare = item, nil end,
}
local function packed(list)
  local numbers = {}
  for place, item in ipairs(list) do numbers[place] = item[1] end
  return table.concat(numbers, " ")
end
return {
  check = function(self) return #(self.state.list or {}) ~= (self.state.length or 0) and "it has another length" or nil end,
  run = function(self)
    local state, copy = self.state, {}
    if not state.list then
      state.list = {}
      for n = 1, 66 do state.list[n] = { n } end
      state.text = packed(state.list)
    end
    for number in state.text:gmatch("%d+") do copy[#copy + 1] = { tonumber(number) } end
    if pell.chance("look", 0.3) then assert(packed(state.list) == state.text, "the list has strayed") end
    for _ = 1, 2 do
      local change, n = pell.pick("change", changes), pell.pick("n", 1000)
      change(state.list, n)
      change(copy, n)
    end
    state.text, state.length = packed(copy), #copy
  end,
}"#;

#[test]
fn a_long_list_in_a_state_behaves_as_any_table_and_survives_a_save() {
    let folder = with_script("H.a", LONG_LIST);
    let project = pell::Project::open(folder.root());
    let scenario = project.scenario("fight.yaml").unwrap();
    let mut session = project.start(&scenario, None).unwrap();
    for round in 0..400 {
        give(&mut session, "H", "hex").unwrap_or_else(|error| panic!("in round {round}: {error}"));
        if round % 100 == 50 {
            session.save(&scenario, folder.path("save.json")).unwrap();
            let loaded = project.load(folder.path("save.json")).unwrap().session;
            assert_eq!(loaded.hash(), session.hash());
            session = loaded;
        }
    }
}

#[test]
fn a_long_list_with_a_hole_or_a_field_keeps_all_its_items() {
    let fill = "self.state.list = {} for n = 1, 100 do self.state.list[n] = n end";
    let count = "local n = 0 for _ in pairs(self.state.list) do n = n + 1 end print(n, self.state.list[100])";
    assert_eq!(play("", &[fill, "self.state.list[50] = nil", count]), ["99 100"]);
    assert_eq!(play("", &[fill, "self.state.list.name = 'x'", count]), ["101 100"]);
    assert_eq!(play("", &[fill, "self.state.list[102] = 1", count]), ["101 100"]);
    let copy = "a.state.list = self.state.list";
    assert_eq!(play("", &[fill, copy, "a.state.list[100] = nil", count]), ["100 100"], "each has its own");
}

#[test]
fn nothing_piles_up_from_one_fight_of_a_study_to_the_next() {
    // Each fight looks at 40,000 cells of its own. Kept, those of 30 fights would be far over Lua's memory.
    let script = "return { run = print, created = function()
        local top = pell.pick('top', 30000)
        for x = 1, 200 do for y = top, top + 199 do pell.cell(x + top, y) end end
        pell.finish('player')
    end }";
    let output = with_script("H.a", script).pell(&["sim", "fight.yaml", "-n", "30", "--threads", "1"]);
    assert_eq!(output.status, 0, "{}", output.stderr);
    assert_holds(output.stdout.lines().find(|it| it.starts_with("player")).unwrap(), "100.0%");
}
