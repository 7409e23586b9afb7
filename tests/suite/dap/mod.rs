//! The debugger, through `pell dap`.

mod client;

use serde_json::{Value, json};

use crate::support::{COUNTING_HEX, Folder, HEX, assert_holds, with_steps};
use client::Client;

fn thrice() -> Folder {
    with_steps(COUNTING_HEX, "H: hex, H: hex, H: hex")
}

fn at(reason: &str, line: u64) -> (String, u64) {
    (reason.into(), line)
}

/// Its `run` has this body, which starts on line 2.
fn running(body: &str, breakpoints: Value) -> Client {
    Client::launch(with_steps(&format!("return {{ run = function(self)\n{body}\nend }}"), "H: hex"), breakpoints)
}

#[test]
fn a_breakpoint_stops_on_each_pass_and_then_the_run_ends() {
    let mut client = Client::launch(thrice(), json!([{"line": 15}]));
    assert_eq!(client.halt(), at("breakpoint", 15));
    for total in ["6", "12"] {
        assert_eq!(client.value("total"), total);
        assert_eq!(client.go("continue"), at("breakpoint", 15));
    }
    assert!(client.output.contains("takes 12") && !client.output.contains("takes 18"), "{}", client.output);
    assert_eq!(client.go("continue"), at("exit", 0));
    assert_eq!(client.output.matches("Dummy takes").count(), 3);
}

#[test]
fn a_breakpoint_on_a_line_that_never_runs_never_stops() {
    assert_eq!(Client::launch(thrice(), json!([{"line": 24}])).halt(), at("exit", 0));
}

#[test]
fn a_breakpoint_moves_down_to_code_or_is_refused() {
    let set = Client::new(thrice()).set_breakpoints(json!([{"line": 7}, {"line": 26}, {"line": -1}]));
    assert_eq!((&set[0]["verified"], &set[0]["line"]), (&json!(true), &json!(10)));
    assert_eq!((&set[1]["verified"], &set[2]["verified"]), (&json!(false), &json!(false)));
}

#[test]
fn steps_go_over_into_out_and_back_and_pass_over_core() {
    let mut client = Client::launch(thrice(), json!([{"line": 10}]));
    assert_eq!(client.halt(), at("breakpoint", 10));
    client.set_breakpoints(json!([]));
    assert_eq!(client.walk("next next next stepIn next stepOut next"), [11, 12, 13, 4, 5, 12, 13]);
    assert_eq!(client.value("step, total"), "2, 1");
    assert_eq!(client.walk("stepBack stepBack"), [12, 13]);
    assert_eq!(client.value("step, total"), "1, 0");
    // Into `damage.deal` is into the handler that it calls.
    assert_eq!(client.walk("next next next next next next stepIn stepOut"), [12, 13, 12, 13, 12, 15, 20, 16]);
    assert_eq!(client.walk("next next stepBack"), [17, 10, 17]);
    assert_eq!(client.value("self.state.uses"), "1");
}

#[test]
fn stepping_over_stops_at_a_breakpoint_inside_the_call() {
    let mut client = Client::launch(thrice(), json!([{"line": 15}, {"line": 20}]));
    assert_eq!(client.halt(), at("breakpoint", 15));
    assert_eq!(client.go("next"), at("breakpoint", 20));
}

#[test]
fn stepping_can_go_through_core_whose_text_the_editor_is_given() {
    let mut client = Client::new(thrice());
    client.set_breakpoints(json!([{"line": 15}]));
    client.start(json!({"stepThroughCore": true}));
    client.halt();
    client.go("stepIn");
    let source = client.stack()[0]["source"].clone();
    assert_eq!(source["name"], "damage.lua");
    let text = client.ask("source", json!({"sourceReference": source["sourceReference"]}));
    assert_holds(text["content"].as_str().unwrap(), "function damage.deal");
}

#[test]
fn reverse_continue_goes_to_the_last_hit_and_then_to_the_first_line() {
    let mut client = Client::launch(thrice(), json!([{"line": 15, "condition": "total > 6"}]));
    client.halt();
    client.go("continue");
    assert_eq!(client.value("total"), "18");
    assert_eq!(client.go("reverseContinue"), at("breakpoint", 15));
    assert_eq!(client.value("total, a:stat('hp')"), "12, 94");
    assert_eq!(client.go("reverseContinue"), at("entry", 10));
    assert_eq!(client.go("stepBack"), at("step", 10));
}

#[test]
fn a_log_point_prints_in_order_and_does_not_stop() {
    let point = json!([{"line": 15, "logMessage": "total {total} of {self.state}", "condition": "total ~= 12"}]);
    let mut client = Client::launch(thrice(), point);
    assert_eq!(client.halt(), at("exit", 0));
    let lines: Vec<_> = client.output.lines().skip(1).collect();
    let blow = |amount| format!("Dummy takes {amount} from Hex.");
    assert_eq!(lines, ["total 6 of {uses = 1}", &blow(6), &blow(12), "total 18 of {last = 12, uses = 3}", &blow(18)]);
}

#[test]
fn a_condition_that_fails_stops_and_says_why() {
    for (condition, reason) in [
        ("totl > 1", "totl"),
        ("a:remove()", "cannot be changed"),
        ("(function() while true do end end)()", "too long"),
    ] {
        let mut client = Client::launch(thrice(), json!([{"line": 15, "condition": condition}]));
        assert_eq!(client.halt(), at("breakpoint", 15));
        assert_holds(&client.output, reason);
    }
}

#[test]
fn a_frame_shows_the_designer_s_variables_and_none_of_the_engine_s() {
    let mut client = Client::launch(thrice(), json!([{"line": 5, "condition": "product == 4"}]));
    client.halt();
    assert_eq!(client.variables(&["Locals"]), ["number = 2", "factor = 2", "product = 4"]);
    assert_eq!(client.variables(&["self.state"]), ["last = 6", "uses = 2"]);
    assert_eq!(client.variables(&["Payload"]), ["actor = Fighter (H)", "phase = \"run\""]);
    assert!(client.variables(&["Outer locals"]).is_empty());
    assert!(client.variables(&["Payload", "actor", "stats"]).contains(&"hp = 30".into()));
    let stack = client.stack();
    assert_eq!(
        Vec::from_iter(stack.iter().map(|it| (&it["name"], &it["line"]))),
        [(&json!("scaled"), &json!(5)), (&json!("run"), &json!(13))]
    );
    assert_eq!(stack[0]["source"]["path"], json!(client.folder.path(HEX)));
    let outer = client.ask("evaluate", json!({"expression": "{step, total}", "frameId": stack[1]["id"]}));
    let parts = client.ask("variables", json!({"variablesReference": outer["variablesReference"]}));
    assert_eq!((&outer["result"], &parts["variables"][1]["name"]), (&json!("{2, 2}"), &json!("[2]")));
}

#[test]
fn a_handler_has_its_payload_and_its_chain_of_events() {
    let mut client = Client::launch(thrice(), json!([{"line": 20}]));
    client.halt();
    assert_eq!(client.variables(&["Events"]), ["1 = Fighter: hex", "2 = damaged"]);
    let payload = client.variables(&["Payload"]);
    assert!(["amount = 6", "target = Dummy (a)"].iter().all(|it| payload.contains(&it.to_string())), "{payload:?}");
}

#[test]
fn an_expression_changes_only_a_copy() {
    let script =
        "local LIST = { 1 }\nreturn { run = function(self)\nlocal n = #LIST\npell.log('has {n}', { n = n })\nend }";
    let mut client = Client::launch(with_steps(script, "H: hex, expect: {a: {hp: 100}}"), json!([{"line": 4}]));
    client.halt();
    assert_eq!(client.value("a:set_stat('hp', 1) return a:stat('hp')"), "1");
    client.value("table.insert(LIST, 2)");
    assert_eq!(client.value("a:stat('hp'), #LIST, n"), "100, 1, 1");
    for (code, reason) in
        [("n = 5", "not set"), ("while true do end", "too long"), ("1 +", "expected"), ("io.open('x')", "not offered")]
    {
        let response = client.request("evaluate", json!({"expression": code}));
        assert_holds(response["message"].as_str().unwrap(), reason);
    }
    assert_eq!(client.go("continue"), at("exit", 0));
}

#[test]
fn an_error_stops_in_the_designer_s_frame_from_which_it_can_step_back() {
    let mut client = running("local n = 1\nn = 'two'\nrequire('core.damage').deal(self.owner, n)", json!([]));
    assert_eq!(client.halt(), at("exception", 4));
    assert_holds(client.ask("exceptionInfo", json!({"threadId": 1}))["description"].as_str().unwrap(), "number");
    assert_eq!(client.value("n"), "\"two\"");
    assert_eq!(client.walk("stepBack stepBack"), [4, 3]);
    assert_eq!(client.value("n"), "1");
    assert_eq!(client.go("continue"), at("exception", 4));
    assert_eq!(client.go("continue"), at("exit", 1));
}

#[test]
fn an_error_does_not_stop_if_it_is_caught_or_the_filter_is_off() {
    assert_eq!(running("pcall(error, 'caught')", json!([])).halt(), at("exit", 0));
    let mut client = Client::new(with_steps("return { run = function() error('loud') end }", "H: hex"));
    client.ask("setExceptionBreakpoints", json!({"filters": []}));
    client.start(json!({}));
    assert_eq!(client.halt(), at("exit", 1));
    assert_holds(&client.output, "loud");
}

#[test]
fn errors_stop_in_a_timer_a_future_the_opening_and_after_the_script_has_returned() {
    let timer = "return { created = function(self) self:after(2500, 'ring') end,\nring = function()\nerror('x')\nend, run = print }";
    assert_eq!(Client::launch(with_steps(timer, "advance: 5s"), json!([])).halt(), at("exception", 3));
    let mut client = running("pell.imagine(1, function()\nlocal dream = 7\nerror('x')\nend)", json!([]));
    assert_eq!((client.halt(), client.value("dream")), (at("exception", 4), "7".into()));
    let opening = "return { created = function()\nerror('x')\nend, run = print }";
    assert_eq!(Client::launch(with_steps(opening, "H: hex"), json!([])).halt(), at("exception", 2));
    assert_eq!(running("self.state.kept = print", json!([])).halt(), at("exception", 3));
}

#[test]
fn an_endless_loop_is_paused_on_its_hundredth_pass_and_can_be_stepped() {
    let mut client = running("local n = 0\nwhile n >= 0 do\nn = n + 1\nend", json!([]));
    assert_eq!((client.halt(), client.value("n")), (at("pause", 3), "99".into()));
    assert_eq!((client.walk("next next"), client.value("n")), (vec![4, 3], "100".into()));
    assert_eq!(client.go("continue").0, "exception");
}

#[test]
fn an_endless_recursion_is_paused_too() {
    let mut client = running("local function down(n)\nreturn 1 + down(n + 1)\nend\ndown(1)", json!([]));
    assert_eq!(client.halt(), at("pause", 3));
    assert!(client.value("n").parse::<u32>().unwrap() < 400);
}

#[test]
fn a_long_run_can_be_paused_and_its_breakpoints_changed() {
    let script = "return { created = function(self) self:after(10, 'ring') end, run = print,\n\
        ring = function(self)\nfor _ = 1, 2000 do end\nself:after(10, 'ring')\nend }";
    let mut client = Client::launch(with_steps(script, "advance: 20s"), json!([{"line": 3, "condition": "false"}]));
    assert_eq!(client.go("pause").0, "pause");
    client.set_breakpoints(json!([{"line": 4, "condition": "pell.now() == 19000"}]));
    assert_eq!((client.go("continue"), client.value("pell.now()")), (at("breakpoint", 4), "19000".into()));
}

#[test]
fn a_coroutine_has_its_resumer_s_frames_and_is_stepped_over() {
    let body = "local co = coroutine.wrap(function()\nlocal inner = 5\ncoroutine.yield(inner)\nend)\nlocal got = co()\npell.log(got)";
    let mut client = running(body, json!([{"line": 4}]));
    client.halt();
    assert_eq!(Vec::from_iter(client.stack().iter().map(|it| it["line"].clone())), [4, 6]);
    client.set_breakpoints(json!([]));
    assert_eq!(client.walk("stepOut stepBack next"), [7, 6, 7]);
}

#[test]
fn a_future_is_passed_over_and_the_lines_after_it_are_not() {
    let mut client = running(
        "pell.imagine(1, function()\nlocal dream = 1\nend)\nlocal awake = 2",
        json!([{"line": 3}, {"line": 5}]),
    );
    assert_eq!(client.halt(), at("breakpoint", 5));
}

#[test]
fn a_line_before_a_question_is_hit_once_though_its_step_runs_twice() {
    let script =
        "return { run = function(self)\nlocal n = 1\nlocal word = self.owner:ask('Sure?')\npell.log(word)\nend }";
    let mut client = Client::launch(with_steps(script, "H: hex, answer: 'no'"), json!([{"line": 2}, {"line": 4}]));
    assert_eq!((client.halt(), client.go("continue")), (at("breakpoint", 2), at("breakpoint", 4)));
    assert_eq!((client.value("word, n"), client.go("continue")), ("\"no\", 1".into(), at("exit", 0)));
}

#[test]
fn a_refused_command_stops_in_its_check() {
    let script = "return { check = function()\nreturn 'never'\nend, run = print }";
    let mut client = Client::launch(with_steps(script, "{H: hex, refused: never}, H: wait"), json!([{"line": 2}]));
    assert_eq!((client.halt(), client.go("continue")), (at("breakpoint", 2), at("exit", 0)));
}

#[test]
fn a_file_s_tests_are_played_in_turn_and_a_failure_is_the_exit_code() {
    let folder = with_steps(COUNTING_HEX, "H: hex, expect: {a: {hp: 1}}");
    folder.write("tests/t.yaml", &format!("{0}---\n{0}", folder.read("tests/t.yaml")));
    let mut client = Client::launch(folder, json!([{"line": 15}]));
    assert_eq!(
        [client.halt(), client.go("continue"), client.go("continue")],
        [at("breakpoint", 15), at("breakpoint", 15), at("exit", 1)]
    );
    assert_holds(&client.output, "expected 1, found 94");
}

#[test]
fn a_scenario_with_no_steps_is_played_to_its_outcome() {
    let folder = thrice();
    folder.replace("fight.yaml", "is: fighter,", "is: fighter, brain: tactician,");
    let mut client = Client::new(folder);
    client.start(json!({"scenario": "fight.yaml", "stopOnEntry": true}));
    assert_eq!((client.halt(), client.go("continue")), (at("entry", 10), at("exit", 0)));
    assert_holds(&client.output, "Dummy dies");
}

#[test]
fn a_wrong_request_is_refused_with_its_reason_and_the_adapter_goes_on() {
    let mut client = Client::new(thrice());
    let root = json!(client.folder.root());
    for (command, arguments, reason) in [
        ("launch", json!({"root": root}), "needs a `scenario`"),
        ("launch", json!({"root": root, "scenario": "tests/none.yaml"}), "none.yaml"),
        ("launch", json!({"root": root, "scenario": HEX}), "is a script"),
        ("launch", json!({"root": "nowhere", "scenario": "a"}), "is not a folder"),
        ("launch", json!({"root": 3}), "cannot read the launch"),
        ("next", json!({"threadId": 1}), "not stopped"),
        ("variables", json!({"variablesReference": -4}), "earlier stop"),
        ("dance", json!({}), "cannot read this `dance`"),
    ] {
        assert_holds(client.request(command, arguments)["message"].as_str().unwrap(), reason);
    }
    client.folder.write(HEX, "return {");
    let broken = client.request("launch", json!({"root": root, "scenario": "tests/t.yaml"}));
    assert_holds(broken["message"].as_str().unwrap(), "hex.lua:1");
    client.folder.write(HEX, COUNTING_HEX);
    client.start(json!({}));
    assert_eq!(client.halt(), at("exit", 0));
}
