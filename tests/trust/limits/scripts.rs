//! The limits that a running script can pass.

use super::{MORE, assert_accepted, assert_limit, assert_refused, lines, run, with_lua};
use crate::support::{assert_holds, give};
use crate::yard::{FIGHT, SCRIPT, edited};

#[test]
fn nested_attachments() {
    let nest = |depth| with_lua(&format!("local last = self for _ = 2, {depth} do last = last:attach('ring') end"));
    assert_limit(nest, 32, 33, "attachments nest at most 32 deep");
}

#[test]
fn work() {
    assert_limit(|turns| with_lua(&format!("for _ = 1, {turns} do end")), 100_000, 1 << 50, "ran too long");
    assert_refused(&with_lua("for n = 1, 1 << 50 do self:countdown(9, 't' .. n) end"), "ran too long");
    assert_refused(&with_lua("for n = 1, 1 << 50 do pell.roll('t' .. n, 10000, 6) end"), "ran too long");
}

#[test]
fn lua_memory() {
    let keep = |count| {
        with_lua(&format!("local all, big = {{}}, ('x'):rep(1 << 20) for n = 1, {count} do all[n] = big .. n end"))
    };
    assert_limit(keep, 32, 100_000, "of memory");
}

#[test]
fn events_within_events() {
    let echo = |depth| {
        let folder = with_lua("pell.emit('echo', { depth = 1 })");
        let handler = format!(
            "if event.depth < {depth} and self.label == 'H' then pell.emit('echo', {{ depth = event.depth + 1 }}) end"
        );
        folder.replace(SCRIPT, "return {", &format!("return {{ on_any_echo = function(self, event) {handler} end,"));
        folder.write(MORE, "event: {echo: {}}");
        folder
    };
    assert_limit(echo, 60, 65, "without end: on_any_echo in scripts/yard/hitter.lua");
}

#[test]
fn deferred_functions() {
    let defer = |count| with_lua(&format!("for _ = 1, {count} do pell.defer(pell.now) end"));
    assert_limit(defer, 10_000, 10_001, "without end");
}

#[test]
fn turns_at_one_tick() {
    let again = |count| {
        let count_on = "self.state.turns = (self.state.turns or 0) + 1";
        let again = format!("{count_on} if self.label == 'a' and self.state.turns < {count} then self:delay(0) end");
        edited(SCRIPT, "return {", &format!("return {{ on_turn = function(self) {again} end,"))
    };
    assert_limit(again, 2000, 1 << 50, "time has stopped");
}

#[test]
fn waiting_for_a_turn_that_is_always_put_off() {
    let put_off = "put_off = function(self) self:delay(1) self:after(1, 'put_off') end,";
    let folder = with_lua("self:after(1, 'put_off')");
    folder.replace(SCRIPT, "return {", &format!("return {{ {put_off}"));
    assert_eq!(run(&folder, "H: hitter a, H: hitter a").json()["refused"][0]["reason"], "it is not its turn");
}

#[test]
fn log_entries() {
    let mut session = with_lua("for n = 1, 2500 do pell.log('') end").start(FIGHT).unwrap();
    (0..100).for_each(|_| give(&mut session, "H", "hitter a").unwrap());
    assert!((100_000..=200_000).contains(&session.trace().messages().count()));
}

#[test]
fn calls_in_a_traceback() {
    let calls = lines(15, |n| format!("local function f{}() f{n}() end", n + 1));
    let output = run(&with_lua(&format!("local function f0() error('no') end\n{calls} f15()")), "H: hitter a");
    assert_eq!(output.json()["problems"][0]["traceback"].as_array().unwrap().len(), 12);
}

#[test]
fn free_commands_in_a_turn() {
    let think = |count| {
        let folder = edited(
            SCRIPT,
            "self:delay(self.params.pace)",
            &format!(
                "self.state.blows = (self.state.blows or 0) + 1 if self.label == 'H' or self.state.blows > {count} then self:delay(5000) end"
            ),
        );
        folder.replace(
            SCRIPT,
            "return {",
            "return { think = function(self) self:try('hitter', { target = self }) end,",
        );
        folder
    };
    assert_limit(think, 90, 101, "commands that take no time");
}

#[test]
fn kept_data() {
    let deep = |depth| {
        with_lua(&format!("local last = self.state for _ = 1, {depth} do last.next = {{}} last = last.next end"))
    };
    assert_limit(deep, 32, 33, "too deep or too large to keep");
    let long = |bytes| with_lua(&format!("self.state.text = ('x'):rep({bytes})"));
    assert_limit(long, 7_900_000, 8_000_000, "too deep or too large to keep");
    assert_limit(|bytes| with_lua(&format!("self:tag(('x'):rep({bytes}))")), 200, 201, "at most 200 bytes");
}

#[test]
fn cells_and_shapes() {
    assert_limit(|x| with_lua(&format!("pell.cell({x}, 0)")), 32_767, 32_768, "32767");
    assert_limit(|radius| with_lua(&format!("pell.grid.radius(self.at, {radius})")), 200, 201, "to 200");
    let ray = |length| with_lua(&format!("pell.grid.ray(self.at, command.target.at, {length})"));
    assert_limit(ray, 1000, 1001, "to 1000");
}

#[test]
fn text() {
    assert_limit(|count| with_lua(&format!("local _ = (''):rep({count})")), 1 << 24, (1 << 24) + 1, "at most 16777216");
    let find = |length| with_lua(&format!("local _ = ('a'):rep({length}):find('.-.-.-b')"));
    assert_limit(find, 30, 3000, "could take too long");
    let log = assert_accepted(&with_lua("print(('x'):rep(5000))"))["log"].clone();
    assert_eq!(log[0]["text"].as_str().unwrap().matches('x').count(), 1000);
}

#[test]
fn a_fight_with_no_steps_and_no_outcome_ends_after_ten_minutes() {
    let folder = edited(SCRIPT, "return {", "return { think = function(self) self:delay(60000) end,");
    assert_eq!(run(&folder, "").json()["tick"], 600_000);
}

#[test]
fn options_of_a_question() {
    let ask =
        |count| with_lua(&format!("local all = {{}} for n = 1, {count} do all[n] = 'o' .. n end self:ask('?', all)"));
    assert_limit(ask, 100, 101, "1 to 100 options");
}

#[test]
fn links() {
    let link = "local ring = self:attach('ring') ring:link(pell.cell(0, 0), pell.cell(1, 0))";
    assert_limit(|count| with_lua(&format!("for _ = 1, {count} do {link} end")), 1000, 1001, "1000 links");
}

#[test]
fn checkpoints() {
    let keep = |count| {
        let folder = with_lua(&format!("for n = 1, {count} do self:checkpoint('back' .. n) end"));
        folder.replace(SCRIPT, "return {", "local script = {");
        folder.write(
            SCRIPT,
            &(folder.read(SCRIPT) + "\nfor n = 1, 99 do script['back' .. n] = pell.now end return script"),
        );
        folder
    };
    assert_limit(keep, 64, 65, "64 checkpoints");
}

#[test]
fn returns_to_a_checkpoint() {
    let folder = with_lua("self:checkpoint('back') self:after(1, 'again')");
    let functions = "back = function() end, again = function(self) self:return_to('back') end,";
    folder.replace(SCRIPT, "return {", &format!("return {{ {functions}"));
    assert_holds(&run(&folder, "H: hitter a, H: hitter a").stdout, "gone back 1000 times");
}
