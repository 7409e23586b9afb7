//! The locals that come with a script's error, and how the console writes values.

use serde_json::{Value, json};

use crate::support::{HEX, assert_holds, with_steps};

fn locals_after(body: &str) -> Value {
    let folder = with_steps(&format!("return {{ run = function(self)\n{body}\nend }}"), "H: hex");
    folder.pell(&["run", "tests/t.yaml", "--json"]).json()["problems"][0]["locals"].clone()
}

#[test]
fn an_error_prints_the_locals_of_the_innermost_frame() {
    let script = "\
local function share(amount, foes)
  local label, at = 'part', pell.cell(1, 2)
  return amount / foes.count
end
return { run = function(self)
  local outer = 1
  pell.log(share(6, { pell.labelled('a'), { deep = true } }))
end }";
    let output = with_steps(script, "H: hex").pell(&["test"]);
    for line in [
        &*format!("locals at {HEX}:3:"),
        "amount = 6",
        "foes = {Dummy (a), {deep = true}}",
        "label = \"part\"",
        "at = [1, 2]",
    ] {
        assert_holds(&output.stderr, line);
    }
    assert!(!output.stderr.contains("outer = 1"), "{}", output.stderr);
}

#[test]
fn an_error_inside_core_has_the_locals_of_the_designer_s_call() {
    let locals = locals_after("local n = 'three'\nrequire('core.damage').deal(self.owner, n)");
    assert_eq!(locals, json!({"place": format!("{HEX}:3"), "values": ["self = Hex", "n = \"three\""]}));
}

#[test]
fn the_meter_s_variables_and_hidden_locals_never_show() {
    let locals = locals_after("local n = 1\nlocal n = 'inner'\nfor _ = 1, 1e15 do end");
    assert_eq!(locals["values"], json!(["self = Hex", "n = \"inner\""]));
}

#[test]
fn an_error_in_a_future_has_its_own_locals_and_a_caught_one_leaves_none() {
    let failing = "pell.imagine(1, function() local dream = 7 error('no') end)";
    assert_eq!(locals_after(&format!("local awake = 1\n{failing}"))["values"], json!(["dream = 7"]));
    let locals = locals_after(&format!("local awake = 1\npcall(function() {failing} end)\nerror('later')"));
    assert_eq!(locals["values"], json!(["self = Hex", "awake = 1"]));
}

#[test]
fn a_local_that_is_huge_circular_or_will_not_print_hides_no_error() {
    let locals = locals_after(
        "local ring, long = {}, {}\nring.next = ring\nfor i = 1, 1e5 do long[i] = i end\n\
         local rude = setmetatable({}, { __tostring = function() error('rude') end })\nerror('plain')",
    );
    assert_eq!(
        (&locals["values"][1], &locals["values"][3]),
        (&json!("ring = {next = {itself}}"), &json!("rude = table"))
    );
    let long = locals["values"][2].as_str().unwrap();
    assert!(long.starts_with("long = {1, 2, 3,") && long.ends_with(", …}") && long.len() < 120, "{long}");
}

#[test]
fn a_study_s_error_has_its_locals_too() {
    let folder = with_steps("return { run = function() local count = 3 error('no') end }", "H: hex");
    assert_holds(&folder.pell(&["sim", "tests/t.yaml", "-n", "3"]).stderr, "count = 3");
}

#[test]
fn the_console_writes_tables_within_tables() {
    let folder = with_steps("return { run = function() end }", "lua: '{1, {2, {deep = {H}}}, [H.at] = \"here\"}'");
    assert_holds(&folder.pell(&["run", "tests/t.yaml"]).stdout, "= {1, {2, {deep = {Fighter}}}, [0, 0] = here}");
}

#[test]
fn the_console_s_can_ignores_whose_turn_it_is_and_a_script_s_does_not() {
    let script = "return { run = function(self) self.owner:delay(500) end, asks = function(self) return self.owner:can('wait') end }";
    let lines = ["H:can(\"wait\")", "H:can(\"move\")", "H:try(\"wait\")", "H:find(\"hex\"):call(\"asks\")"];
    let folder = with_steps(script, &format!("H: hex, lua: '{}'", lines.join("', lua: '")));
    let log = folder.pell(&["run", "tests/t.yaml"]).stdout;
    let answers: Vec<_> = log.lines().filter_map(|line| Some(line.split_once("   = ")?.1)).collect();
    let not_now = "false, it is not its turn";
    assert_eq!(answers, ["true, nil", "false, it needs a direction", not_now, not_now]);
}
