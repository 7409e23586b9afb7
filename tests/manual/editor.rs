use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Folder, REPOSITORY, assert_holds};
use crate::{files_in, new_project, succeed};

fn definitions(folder: &Folder) -> Value {
    serde_json::from_str::<Value>(&folder.read(".pell/content.schema.json")).unwrap()["definitions"].take()
}

#[test]
fn the_reference_is_fresh() {
    let folder = Folder::new(&[]);
    succeed(&folder, &["editor"]);
    let (fresh, committed) = (files_in(&folder.path(".pell/reference")), Path::new(REPOSITORY).join("docs/reference"));
    if std::env::var_os("PELL_REGENERATE").is_some() {
        files_in(&committed).keys().for_each(|name| fs::remove_file(committed.join(name)).unwrap());
        fresh.iter().for_each(|(name, page)| fs::write(committed.join(name), page).unwrap());
    }
    let help = "run `PELL_REGENERATE=1 cargo test --test manual reference`";
    assert!(files_in(&committed) == fresh, "docs/reference is stale; {help}");
}

#[test]
fn the_annotations_have_all_that_a_script_finds_in_pell_and_nothing_internal() {
    let folder = new_project();
    let list = "for _, table in ipairs({ pell, pell.grid }) do for name in pairs(table) do print(name) end end";
    folder.write("list.yaml", &format!("ruleset: mine\nsteps:\n  - lua: '{list}'"));
    let log = succeed(&folder, &["run", "list.yaml", "--json"]).json()["log"].take();
    let lines = log.as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap());
    let names: Vec<_> = lines.filter(|line| !line.contains(list)).collect();
    assert!(names.contains(&"spawn") && names.contains(&"relocate"), "{names:?}");

    let meta = folder.read(".pell/lua/pell.lua");
    for name in names {
        let forms =
            [format!("function pell.{name}("), format!("function pell.grid.{name}("), format!("@field {name} ")];
        assert!(forms.iter().any(|form| meta.contains(form)), "`{name}` has no annotation");
    }
    assert!(!meta.contains("DefinitionInfo") && !meta.contains("function handle."));
    assert_holds(&folder.read(".pell/lua/core/damage.lua"), "---@class core.damage\nlocal damage = {");
}

#[test]
fn handlers_are_typed_by_their_payloads() {
    let meta = new_project().read(".pell/lua/pell.lua");
    for (handler, payload) in [
        ("on_strike", "Strike"),
        ("on_any_hit", "Strike"),
        ("on_intent", "Action"),
        ("on_commit", "Action"),
        ("on_deal", "Damage"),
        ("on_moved", "Move"),
        ("on_turn", "Event"),
    ] {
        assert_holds(&meta, &format!("---@field {handler} (fun(self: Entity, event: {payload})"));
    }
}

#[test]
fn a_refresh_takes_up_the_projects_own_declarations() {
    let folder = new_project();
    let declarations = "\
kind: {trap: {fields: {rearm: {type: duration, description: Until it can spring again.}, baits: list of item}}}
stat: {luck: {unit: percent}}
event: {taunt: {description: One jeers., heard_by: {target: on_taunted}}}";
    folder.write("content/mine/traps.yaml", declarations);
    succeed(&folder, &["editor"]);
    let all = definitions(&folder);
    let trap = &all["definition.trap"]["properties"];
    assert_eq!(trap["rearm"]["allOf"], json!([{"$ref": "#/definitions/duration"}]));
    assert_holds(&trap["rearm"].to_string(), "Until it can spring again.");
    assert_holds(&trap["baits+"].to_string(), "#/definitions/instance.item");
    assert_eq!(all["stats"]["properties"]["luck"], json!({"$ref": "#/definitions/percent"}));
    assert_holds(&folder.read(".pell/lua/pell.lua"), "---@field on_taunted ");
    assert_holds(&folder.read(".pell/reference/events.md"), "One jeers.");
    for target in all.to_string().split("#/definitions/").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(all.get(target).is_some(), "nothing defines `{target}`");
    }
}

#[test]
fn a_refresh_replaces_only_what_it_generated_even_in_a_broken_project() {
    let folder = new_project();
    let meta = folder.read(".pell/lua/pell.lua");
    for path in [".pell/lua/pell.lua", ".pell/notes.txt", ".luarc.json"] {
        folder.write(path, "Mine");
    }
    succeed(&folder, &["copy", "melee"]);
    folder.write("content/mine/broken.yaml", "weapon: [");
    folder.write(
        "content/mine/wrong.yaml",
        "kind: {a: {extends: a, fields: {b: list of c}}, '': 1}\na: {d: {extends: d}}",
    );
    assert_holds(&succeed(&folder, &["editor"]).stdout, "see `pell check`");
    assert_eq!(folder.read(".pell/lua/pell.lua"), meta);
    assert_eq!([folder.read(".pell/notes.txt"), folder.read(".luarc.json")], ["Mine", "Mine"]);
    assert!(files_in(&folder.path(".pell/lua/melee")).is_empty(), "the project now has these scripts itself");
}

/// The engine lists its choices when it meets a name that is like none of them.
#[test]
fn the_schemas_know_the_same_names_as_the_engine() {
    let folder = new_project();
    let all = definitions(&folder);
    let keys = |name: &str| all[name]["properties"].as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    let content = [
        (keys("pack"), "pack: {own: {zzzzzz: 1}}"),
        (keys("kind_declaration"), "kind: {k: {zzzzzz: 1}}"),
        (keys("field"), "kind: {k: {fields: {f: {zzzzzz: 1}}}}"),
        (keys("stat_declaration"), "stat: {s: {zzzzzz: 1}}"),
        (keys("event_declaration"), "event: {e: {zzzzzz: 1}}"),
        (&keys("shared") | &keys("definition"), "kind: {k: {}}\nk: {d: {zzzzzz: 1}}"),
        (keys("look"), "terrain: {t: {look: {zzzzzz: 1}}}"),
        (keys("action"), "terrain: {t: {action: {zzzzzz: 1}}}"),
        (keys("modifier"), "stat: {s: {}}\nterrain: {t: {modifiers: {s: {zzzzzz: 1}}}}"),
    ];
    let scenarios = [
        (keys("scenario"), "zzzzzz: 1"),
        (keys("step").into_iter().filter(|key| key != "refused").collect(), "steps: [{zzzzzz: 1}]"),
        (keys("expectation").into_iter().chain(["world".into()]).collect(), "steps: [{expect: {zzzzzz: 1}}]"),
    ];
    let cases =
        content.map(|(keys, text)| (keys, text, "")).into_iter().chain(scenarios.map(|(keys, text)| (keys, "", text)));
    for (keys, content, scenario) in cases {
        folder.write("content/own/pack.yaml", &format!("{content}\nruleset: {{own: {{}}}}"));
        folder.write("case.yaml", &format!("ruleset: own\n{scenario}"));
        let problems = folder.pell(&["run", "case.yaml", "--json"]).json()["problems"].take();
        let mut messages = problems.as_array().unwrap().iter().filter_map(|problem| problem["message"].as_str());
        let (_, choices) = messages.find_map(|it| it.split_once("the choices are ")).unwrap();
        assert_eq!(keys, choices.split(", ").map(String::from).collect(), "{content}{scenario}");
    }
}
