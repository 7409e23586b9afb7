//! Whatever a script does, it is stopped and named, and its command is undone.

use pell::{Error, Problem, Until};

use crate::support::{DUEL, Folder, actor, assert_holds, give, health};

const SCRIPT: &str = "scripts/mine/hex.lua";

fn folder_with(script: &str) -> Folder {
    let duel = DUEL.replace("dice: max", "dice: max\npacks: [mine]").replace("equip:", "abilities: [hex], equip:");
    Folder::new(&[
        ("duel.yaml", &duel),
        ("content/mine/hex.yaml", "ability: {hex: {script: hex.lua}}"),
        (SCRIPT, script),
    ])
}

/// Runs `body`, which is line 2 of its script, after a lunge has moved its actor and dealt its damage.
#[track_caller]
fn assert_stopped(body: &str, message: &str) -> Problem {
    let folder = folder_with(&format!("return {{ on_hit = function(self, strike)\n{body}\nend }}"));
    let mut session = folder.start("duel.yaml").unwrap();
    session.await_turn(actor(&session, "H")).unwrap();
    let before = (session.hash(), session.trace().end());
    let Err(Error::Script(problem)) = give(&mut session, "H", "move east") else { panic!("`{body}` was not stopped") };
    assert_holds(&problem.message, message);
    assert_eq!(problem.location.as_ref().unwrap().file, SCRIPT, "{problem}");
    assert_eq!((session.hash(), session.trace().end()), before, "the command is undone");
    give(&mut session, "H", "move north").expect("the fight is still playable");
    problem
}

#[test]
fn an_error_gives_file_line_column_and_traceback() {
    let problem = assert_stopped("local hp = strike.traget.hp", "field 'traget'");
    let at = problem.location.unwrap();
    assert_eq!((at.line, at.column, &*at.source), (2, 19, "local hp = strike.traget.hp"));
    assert_holds(&problem.traceback[0], "scripts/mine/hex.lua:2");
    assert_holds(&problem.traceback.join("\n"), "scripts/core/strikes.lua");
}

#[test]
fn scripts_reach_no_files_processes_clock_or_bytecode() {
    for name in
        "io.open os.time load loadfile dofile debug.getinfo package.loadlib collectgarbage string.dump".split(' ')
    {
        assert_stopped(&format!("{name}()"), &format!("`{name}` is not offered"));
    }
    assert_stopped("require('pell.raw')", "unknown module");
    assert_stopped("math.random()", "use `pell.roll`");
    assert_stopped("setmetatable({}, { __gc = print })", "`__gc` is not offered");
}

#[test]
fn bytecode_is_not_loaded() {
    assert_holds(&folder_with("\x1bLuaT\0").start("duel.yaml").err().unwrap().to_string(), "binary chunk");
}

#[test]
fn state_has_nowhere_to_hide() {
    assert_stopped("count = 1", "`count` would be a global");
    assert_stopped("return cuont", "unknown name `cuont`");
    for target in ["pell.count", "math.count", "self.params.cost", "strike.at.x"] {
        assert_stopped(&format!("{target} = 1"), "read-only");
    }
    for change in [
        "strike.at['x'] = 1",
        "local x; x, strike.at.x = 1, 2",
        "(strike.at).x = 1",
        "pell.cell(1, 1).y = 0",
        "function pell.now() end",
        "function math:floor() end",
        "local _ = { run = function() pell.world = 1 end, } _.run()",
        "rawset(strike.at, 'x', 1)",
        "_G.pairs = 1",
        "_ENV[1] = print",
        "getmetatable('').__index.rep = print",
        "table.insert(pell.directions, 1)",
        "table.remove(pell.directions)",
        "table.sort(pell.directions, rawequal)",
        "table.move({ 1 }, 1, 1, 1, pell.directions)",
    ] {
        assert_stopped(change, "read-only");
    }
    assert_stopped("pairs = 1", "`pairs` would be a global");
    assert_stopped("self.owner.at = nil", "cannot be assigned");
    assert_stopped("rawset(strike, 'dice', 10)", "change it with `:set`");
    assert_stopped("strike.dice = 10", "change it with `:set`");
    assert_stopped("self.count = 1", "keep data in its `state`");
    assert_eq!(assert_stopped("self.state.later = print", "a function cannot be kept").location.unwrap().line, 2);
    assert_stopped("self.state.loop = self.state", "a table that holds itself");
    let forged = "local meta = { __pell = 'view' } meta.behind = setmetatable({}, meta) self.state.loop = meta.behind";
    assert_stopped(forged, "a table that holds itself");
    assert_stopped("self.state.strike = strike", "an event or other object cannot be kept");
}

#[test]
fn a_function_in_another_packs_module_cannot_be_replaced() {
    for change in [
        "require('core.teams').are_foes = print",
        "local teams = require('core.teams') function teams.are_foes() end",
        "rawset(require('core.teams'), 'are_foes', nil)",
        "require('core.plan').Action.strike = print",
        "require('core.plan').Action = {}",
    ] {
        assert_stopped(change, "cannot be replaced from another pack");
    }
    let folder = folder_with("local own = require('mine.own') own.hurt = function() return 2 end return {}");
    folder.write("scripts/mine/own.lua", "return { hurt = function() return 1 end }");
    folder.write("scripts/mine/more.lua", "local Action = require('core.plan').Action function Action:is_mine() end");
    folder.start("duel.yaml").expect("a pack may replace its own functions, and add to a class");
}

#[test]
fn a_mistake_in_an_assignment_or_a_library_call_is_reported_at_the_scripts_line() {
    for (body, message) in [
        ("strike.traget.hp = 1", "attempt to index a nil value (field 'traget')"),
        ("require('core.teams').of(nil)", "attempt to index a nil value (local 'actor')"),
        ("require('core.teams').foe_at(self.owner, nil)", "expected a cell"),
        ("require('core.strikes').make(self.owner, { by = self, wepon = 1 }, strike.action)", "did you mean `weapon`"),
        ("local _ = ('x'):rep({})", "bad argument"),
        ("for _ in pairs(nil) do end", "table expected, got nil"),
        ("table.sort({ 1, 'a' })", "attempt to compare"),
        ("for _ in pairs({ [{}] = 1, [{}] = 2 }) do end", "no stable order"),
        (
            "error(select(2, pcall(function() self:stat('n' .. 'o') end)):match('^scripts/mine/hex.lua:2: (.*)'))",
            "unknown stat",
        ),
    ] {
        assert_eq!(assert_stopped(body, message).location.unwrap().line, 2, "{body}");
    }
}

#[test]
fn a_coroutine_lasts_one_command_and_catches_no_limit() {
    assert_stopped(
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "too long",
    );
    let script = "local counter = coroutine.wrap(function() while true do coroutine.yield() end end)
        return { on_commit = function() counter() end }";
    let error = give(&mut folder_with(script).start("duel.yaml").unwrap(), "H", "wait").unwrap_err();
    assert_holds(&error.to_string(), "a coroutine lasts one command");
    let script = "return { on_commit = function(self) coroutine.wrap(function() self:call('pause') end)() end,
        pause = coroutine.yield }";
    let error = give(&mut folder_with(script).start("duel.yaml").unwrap(), "H", "wait").unwrap_err();
    assert_holds(&error.to_string(), "a handler cannot yield");
}

#[test]
fn a_weak_table_loses_nothing_during_a_command() {
    let body = "local weak = setmetatable({}, { __mode = 'v' }) for n = 1, 200000 do weak[n] = {} end
        local kept = 0 for n = 1, 200000 do kept = kept + (weak[n] and 1 or 0) end error('kept ' .. kept)";
    assert_stopped(body, "kept 200000");
    assert_stopped("for _ = 1, 100 do local _ = ('__mode'):rep(1 << 18) end error('garbage is no limit')", "no limit");
}

#[test]
fn an_endless_search_stops() {
    assert_stopped("pell.imagine(1, function() while true do end end)", "ran too long");
    assert_stopped("while true do pell.imagine(1, function() for _ = 1, 1500000 do end end) end", "ran too long");
    assert_stopped("local function deeper() pell.imagine(1, deeper) end deeper()", "futures nest at most 32 deep");
}

#[test]
fn endless_loops_stop() {
    assert_stopped("while true do end", "ran too long");
    assert_stopped("repeat until false", "ran too long");
    assert_stopped("::again:: goto again", "ran too long");
    assert_stopped("for _ = 1, math.huge do end", "ran too long");
    assert_stopped("local function again() return again() end again()", "ran too long");
    assert_stopped("local function both(n) if n > 0 then both(n - 1) both(n - 1) end end both(99)", "ran too long");
    assert_stopped("local _ = [==[ ]] \" ]==] .. '\\'' --[[ ' ]] while true do end", "ran too long");
    assert_stopped("local pell_meter, pell_meter_ while true do pell_meter, pell_meter_ = 99, 99 end", "ran too long");
    assert_stopped("for _ in ipairs(setmetatable({}, { __index = rawequal })) do end", "ran too long");
    assert_stopped("while true do pcall(function() while true do end end) end", "ran too long");
    assert_stopped("while true do xpcall(error, function() while true do end end) end", "ran too long");
    assert_stopped("while true do require('core.teams').foes_near(self.owner, 5) end", "ran too long");
    assert_stopped("table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 1)", "ran too long");
    assert_stopped("table.move({}, 1, math.maxinteger - 1, 2)", "ran too long");
    assert_stopped("local function again() pell.defer(again) end again()", "without end");
}

#[test]
fn runaway_recursion_stops() {
    assert_stopped("local function down() return 1 + down() end down()", "; look for a");
    assert_stopped("local function down() return pcall(down) end down()", "stack overflow");
    assert_stopped("local function down() string.gsub('a', 'a', down) end down()", "stack overflow");
}

#[test]
fn memory_blow_ups_stop() {
    assert_stopped("local text = 'x' while true do text = text .. text end", "memory");
    assert_stopped(
        "while true do pcall(function() local text = 'x' while true do text = text .. text end end) end",
        "memory",
    );
    assert_stopped("local all, big = {}, ('x'):rep(9999) while true do all[#all + 1] = big .. #all end", "memory");
    assert_stopped("return ('').rep('', 1e18)", "at most");
}

#[test]
fn pathological_patterns_stop() {
    assert_stopped("return ('a'):rep(300):find(('.-'):rep(30) .. 'b')", "could take too long");
    assert_stopped("return string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))", "could take too long");
}

#[test]
fn events_that_trigger_each_other_stop_and_name_the_chain() {
    assert_stopped("strike:emit('hit')", "without end: on_hit in scripts/mine/hex.lua");
}

#[test]
fn a_check_cannot_change_the_world_or_spend_a_roll() {
    for body in ["self.owner:set_stat('hp', 1)", "pell.roll('luck', 1, 6)", "self.state.seen = true"] {
        let mut session =
            folder_with(&format!("return {{ on_check = function(self) {body} end }}")).start("duel.yaml").unwrap();
        assert_holds(&give(&mut session, "H", "wait").unwrap_err().to_string(), "while checking, aiming");
    }
}

#[test]
fn an_endless_loop_while_loading_stops() {
    let error = folder_with("while true do end").start("duel.yaml").err().unwrap().to_string();
    assert_holds(&error, "ran too long");
    assert_holds(&error, "hex.lua:1");
}

#[test]
fn a_failing_timer_undoes_only_itself() {
    let script = "return {
        created = function(self) self:after(100, 'hurt') self:after(200, 'fail') end,
        hurt = function(self) self.owner:set_stat('hp', 20) end,
        fail = function(self) self.owner:set_stat('hp', 10) error('no') end,
    }";
    let mut session = folder_with(script).start("duel.yaml").unwrap();
    assert!(matches!(session.advance(Until::Tick(1000), None), Err(Error::Script(_))));
    assert_eq!((session.now(), health(&session, "H")), (100, 20.0));
}

#[test]
fn turns_that_take_no_time_stop() {
    for (script, message) in [
        ("return { on_turn = function(self) self.owner:delay(0) end }", "time has stopped"),
        ("return { think = function(self, actor) actor:try('grip') end }", "commands that take no time"),
    ] {
        let error =
            folder_with(script).start("duel.yaml").unwrap().advance(Until::Tick(1000), None).unwrap_err().to_string();
        assert_holds(&error, message);
        assert_holds(&error, SCRIPT);
    }
}
