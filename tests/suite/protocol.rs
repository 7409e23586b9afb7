//! The JSON protocol: in this process, through `pell serve`, and through the C library's functions.

#[path = "../../engines/c/src/lib.rs"]
mod library;

use std::ffi::CStr;

use pell::Server;
use serde_json::{Value as Json, json};

use crate::support::{Folder, LUNGE_RULE, LUNGE_SCRIPT, SPEAR, assert_holds};

struct Client(Server);

fn request(method: &str, params: &Json) -> String {
    json!({"jsonrpc": "2.0", "id": 7, "method": method, "params": params}).to_string()
}

impl Client {
    fn start(folder: &Folder, scenario: &str) -> Self {
        let mut client = Self(Server::default());
        client.call("open", json!({"root": folder.root()}));
        client.call("start", json!({"scenario": scenario}));
        client
    }

    fn answer(&mut self, method: &str, params: Json) -> Json {
        serde_json::from_str(&self.0.answer(request(method, &params).as_bytes()).unwrap()).unwrap()
    }

    #[track_caller]
    fn call(&mut self, method: &str, params: Json) -> Json {
        let answer = self.answer(method, params);
        answer.get("result").unwrap_or_else(|| panic!("{answer}")).clone()
    }

    fn give(&mut self, command: &str) {
        self.call("await_turn", json!({"actor": "H"}));
        self.call("submit", json!({"actor": "H", "command": command}));
    }

    fn health(&mut self) -> Json {
        self.call("state", json!({}))["actors"]["a"]["stats"]["hp"].clone()
    }

    fn log(&mut self) -> Vec<String> {
        let events = self.call("events", json!({}))["events"].as_array().unwrap().clone();
        events.iter().filter(|it| it["kind"] == "log").map(|it| it["text"].as_str().unwrap().into()).collect()
    }
}

#[test]
fn pell_serve_reaches_the_state_that_pell_run_does_and_survives_bad_lines() {
    let steps = "steps: [H: move east, H: wait, await: H]";
    let folder =
        Folder::new(&[("a.yaml", &format!("ruleset: weapons\nmap: H.g\nactors: {{H: hero, g: goblin}}\n{steps}"))]);
    let (wait, give) =
        (request("await_turn", &json!({"actor": "H"})), |it| request("submit", &json!({"actor": "H", "command": it})));
    let lines = [
        format!("\u{feff}{}\r", request("start", &json!({"scenario": "a.yaml", "seed": 7}))),
        "{\"id\": 1, \"method\"\n\n[]".into(),
        format!("[{wait}, {}]", give("move east")),
        json!({"jsonrpc": "2.0", "method": "await_turn", "params": {"actor": "H"}}).to_string(),
        [give("wait"), wait, request("state", &json!({}))].join("\n"),
    ];
    let mut pell = assert_cmd::cargo::cargo_bin_cmd!("pell");
    let output = pell.current_dir(folder.root()).arg("serve").write_stdin(lines.join("\n")).assert().success();
    let text = String::from_utf8(output.get_output().stdout.clone()).unwrap();
    let answers: Vec<Json> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    assert_eq!(answers.len(), 7, "a blank line and a notification get no answer:\n{text}");
    assert_eq!([&answers[1]["error"]["code"], &answers[2]["error"]["code"]], [-32700, -32600]);
    assert_eq!((answers[3].as_array().unwrap().len(), &answers[6]["id"]), (2, &json!(7)));
    let run = folder.pell(&["run", "a.yaml", "--seed", "7", "--json"]).json();
    ["tick", "hash", "outcome", "actors"].iter().for_each(|it| assert_eq!(answers[6]["result"][it], run[it]));
}

#[test]
fn each_failure_has_its_code_and_changes_nothing() {
    let folder = Folder::with_weapons();
    assert_eq!(Client(Server::default()).answer("state", json!({}))["error"]["code"], 6);
    folder.replace(LUNGE_SCRIPT, LUNGE_RULE, "error('Oops')");
    folder.write("broken.yaml", "ruleset: wepons");
    let mut client = Client::start(&folder, "duel.yaml");
    client.call("await_turn", json!({"actor": "H"}));
    let before = client.call("state", json!({}));
    for (method, params, code, message) in [
        ("submit", json!({"actor": "H", "command": "attack a"}), 1, "reach"),
        ("submit", json!({"actor": "H", "command": "mvoe east"}), 2, "did you mean `move`?"),
        ("submit", json!({"actor": "#999", "command": "wait"}), 2, "999"),
        ("submit", json!({"actor": "H", "command": "move east"}), 3, "lunge.lua:"),
        ("start", json!({"scenario": "broken.yaml"}), 4, "broken.yaml:1: unknown ruleset"),
        ("load", json!({"save": "{}"}), 5, "damaged"),
        ("open", json!({"root": folder.path("content")}), 5, "is not a project"),
        ("picture", json!({"path": "duel.yaml"}), 2, "unknown picture"),
        ("stat", json!({}), -32601, "did you mean"),
        ("submit", json!({"actor": "H", "comand": "wait"}), -32602, "did you mean `command`?"),
        ("submit", json!({"command": "wait"}), -32602, "`actor` is missing"),
        ("advance", json!({"ticks": -1}), -32602, "`ticks` cannot be -1"),
    ] {
        let error = client.answer(method, params)["error"].clone();
        assert_eq!(error["code"], code, "{error}");
        assert_holds(error["message"].as_str().unwrap(), message);
    }
    assert_eq!(client.call("state", json!({})), before);
}

#[test]
fn a_game_can_list_aim_draw_and_follow_a_fight() {
    let folder = Folder::with_weapons();
    let mut client = Client::start(&folder, "duel.yaml");
    client.call("control", json!({}));
    assert_eq!(client.call("await_turn", json!({}))["player"], "H");
    let commands = client.call("commands", json!({}))["commands"].as_array().unwrap().clone();
    assert!(commands.contains(&json!("move east")) && !commands.contains(&json!("attack a")));
    let actions = client.call("actions", json!({}))["actions"].as_array().unwrap().clone();
    assert_eq!(actions.iter().find(|it| it["id"] == "move").unwrap()["takes"], json!(["direction"]));
    assert!(actions.iter().all(|it| it["id"] != "roll_loot"));
    assert_eq!(client.call("aim", json!({"command": "move east"}))["cells"], json!([[3, 1]]));
    let map = client.call("map", json!({}));
    assert_eq!((&map["rows"][2], &map["terrains"][0]["id"]), (&json!([0, 0, 0, 0, 0, 0, 0]), &json!("floor")));
    assert!(
        client.call("picture", json!({"path": map["terrains"][0]["look"]["sprite"]["path"]}))["png"]
            .as_str()
            .unwrap()
            .starts_with("iVBORw0KGgo")
    );

    client.give("move east");
    assert_eq!(client.log(), ["Fighter hits Dummy with Lunge for 18."]);
    assert_eq!(client.log(), [""; 0]);
    let view = client.call("view", json!({}));
    assert_eq!(view["pieces"].as_array().unwrap().iter().find(|it| it["entity"] == "H").unwrap()["at"], json!([2, 1]));
    assert_eq!(view["meters"].as_array().unwrap().iter().find(|it| it["entity"] == "a").unwrap()["value"], 982.0);
    client.call("set_stat", json!({"entity": "a", "stat": "hp", "value": 5}));
    assert_eq!(client.call("inspect", json!({"entity": "a"}))["stats"]["hp"], 5.0);
    assert_eq!(client.call("advance", json!({"ticks": 16}))["tick"], 16);
}

#[test]
fn a_fight_can_be_saved_restored_restarted_and_moved_onto_new_rules() {
    let folder = Folder::with_weapons();
    let mut client = Client::start(&folder, "duel.yaml");
    client.call("snapshot", json!({"name": "first"}));
    client.give("move east");
    let saves = [client.call("save", json!({})), json!({"path": folder.path("a.json")})];
    client.call("save", saves[1].clone());
    client.call("restore", json!({"name": "first"}));
    assert_eq!(client.health(), 1000);
    for save in saves {
        client.call("restart", json!({}));
        client.call("load", save);
        assert_eq!((client.health(), client.log().len()), (json!(1000 - 18), 0));
    }

    folder.replace(SPEAR, "1d6", "1d");
    assert_eq!(client.answer("reload", json!({}))["error"]["data"]["problems"][0]["file"], SPEAR);
    folder.replace(SPEAR, "1d", "1d10");
    client.call("reload", json!({}));
    client.give("attack a");
    assert_eq!(client.health(), 1000 - 18 - 10);
}

#[test]
fn a_party_is_asked_questions_and_sees_only_what_fog_allows() {
    let mut client = Client(Server::default());
    assert_eq!(
        client.call("start", json!({"scenario": "tactics/skirmish", "seed": "7"}))["players"].as_array().unwrap().len(),
        3
    );
    client.call("control", json!({}));
    client.call("await_turn", json!({"actor": "K"}));
    let seen = client.call("view", json!({}))["pieces"].as_array().unwrap().len();
    assert!((3..client.call("state", json!({}))["actors"].as_object().unwrap().len()).contains(&seen));

    let mut status = client.call("submit", json!({"actor": "K", "command": "go [8, 3]"}));
    while status["question"].is_null() {
        let (method, params) = if status["ready"] == true {
            ("submit", json!({"command": "end_turn"}))
        } else {
            ("await_turn", json!({}))
        };
        status = client.call(method, params);
        assert!(status["outcome"].is_null());
    }
    assert_eq!((&status["question"]["actor"], &status["ready"]), (&json!("K"), &json!(false)));
    assert_eq!(client.answer("answer", json!({"option": "maybe"}))["error"]["code"], 1);
    client.call("answer", json!({"option": "yes"}));
}

#[test]
fn the_c_functions_take_null_bad_bytes_and_calls_from_a_small_thread() {
    let call = |pell: usize, request: *const std::ffi::c_char| {
        // SAFETY: each is null or alive, and the answer is copied at once.
        unsafe { CStr::from_ptr(library::pell_call(pell as _, request)) }.to_str().unwrap().to_string()
    };
    let pell = library::pell_new() as usize;
    assert_holds(&call(0, c"{}".as_ptr()), "-32603");
    assert_holds(&call(pell, std::ptr::null()), "-32700");
    assert_holds(&call(pell, c"\"\xff\"".as_ptr()), "-32700");
    assert_eq!(call(pell, cr#"{"method": "open"}"#.as_ptr()), "");
    let start = move || call(pell, cr#"{"id": 1, "method": "start"}"#.as_ptr());
    assert_holds(&std::thread::Builder::new().stack_size(32 << 10).spawn(start).unwrap().join().unwrap(), "The arena");
    // SAFETY: it is not used again.
    [pell, 0].into_iter().for_each(|it| unsafe { library::pell_free(it as _) });
}
