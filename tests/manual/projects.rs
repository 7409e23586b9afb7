use std::path::Path;

use serde_json::json;

use crate::support::{DUEL, Folder, REPOSITORY, SPEAR, assert_holds, pell_in};
use crate::{files_in, new_project, succeed};

const KINDS: [&str; 7] = ["ability", "brain", "master", "moveset", "special", "status", "weapon"];

/// Exits with 2, says this, and changes no file.
#[track_caller]
fn assert_refused(folder: &Folder, arguments: &[&str], reason: &str) {
    let before = files_in(folder.root());
    let output = folder.pell(arguments);
    assert_eq!(output.status, 2, "{arguments:?}: {}", output.stderr);
    assert_holds(&output.stderr, reason);
    assert!(files_in(folder.root()) == before, "{arguments:?} changed a file");
}

#[test]
fn a_new_project_checks_tests_and_opens_on_its_own_scenario() {
    let folder = Folder::new(&[]);
    succeed(&folder, &["init", "games/my game"]);
    let root = folder.path("games/my game");
    assert_eq!(pell_in(&root, &["check", "--json"]).json()["problems"], json!([]));
    assert_eq!(pell_in(&root, &["test"]).stdout.trim(), "1 passed, 0 failed");
    assert_eq!(pell::Project::open(&root).default_scenario().unwrap().id, "content/mine/scenarios/yard.yaml");
    assert_holds(&files_in(&root)[".gitignore"], "/.pell/");
}

#[test]
fn init_keeps_what_is_there_and_refuses_a_second_time() {
    let folder = Folder::new(&[("README.md", "Mine"), (".vscode/settings.json", "{}")]);
    let report = succeed(&folder, &["init", ".", "--json"]).json();
    assert_eq!(report["kept"], json!(["README.md", ".vscode/settings.json"]));
    assert_holds(&report["notes"].to_string(), "yaml.schemas");
    assert_eq!([folder.read("README.md"), folder.read(".vscode/settings.json")], ["Mine", "{}"]);
    assert_refused(&folder, &["init", "."], "already a project");
}

#[test]
fn a_write_that_fails_takes_the_others_back() {
    // `tests/` is written last, and cannot be made where there is a file.
    let folder = Folder::new(&[("tests", "")]);
    let output = folder.pell(&["init", ".", "--json"]);
    assert_eq!(output.status, 1);
    assert_holds(&output.json()["problems"].to_string(), "cannot write tests/first_blood.yaml");
    assert_eq!(std::fs::read_dir(folder.root()).unwrap().count(), 1);
}

#[test]
fn every_kind_of_new_definition_works_at_once() {
    let folder = new_project();
    let (manifest, fight) = (folder.read("content/mine/pack.yaml"), succeed(&folder, &["run", "yard"]).stdout);
    for kind in KINDS {
        let report = succeed(&folder, &["new", kind, &format!("my_{kind}"), "--json"]).json();
        assert!(report["written"].as_array().unwrap().contains(&json!(format!("tests/my_{kind}.yaml"))));
    }
    assert_eq!(succeed(&folder, &["check", "--json"]).json()["problems"], json!([]));
    assert!(succeed(&folder, &["test", "--json"]).json()["passed"].as_u64().unwrap() > KINDS.len() as u64);
    for path in ["scripts/mine/abilities/my_ability.lua", "content/mine/statuses/my_status.yaml"] {
        assert!(!folder.read(path).contains("new_id"));
    }
    assert_holds(&folder.read(".pell/content.schema.json"), "my_weapon");

    // The master needs the themes pack, which must stay out of the designer's own fight.
    assert_holds(&folder.read("content/mine_themes/masters/my_master.yaml"), "my_master:");
    assert_eq!(folder.read("content/mine/pack.yaml"), manifest);
    assert_eq!(succeed(&folder, &["run", "yard"]).stdout, fight);
    assert_holds(&succeed(&folder, &["new", "master", "second"]).stdout, "content/mine_themes/masters/second.yaml");
}

#[test]
fn new_makes_the_pack_that_it_is_told_to_use() {
    let folder = Folder::new(&[]);
    assert_refused(&folder, &["new", "status", "burning"], "run `pell init .`");
    succeed(&folder, &["new", "status", "burning", "--pack", "fire"]);
    succeed(&folder, &["new", "brain", "arsonist"]);
    succeed(&folder, &["new", "status", "chilled", "--pack", "ice"]);
    succeed(&folder, &["test"]);
    assert!(folder.path("content/fire/brains/arsonist.yaml").exists() && !folder.path(".pell").exists());
    assert_refused(&folder, &["new", "status", "wet"], "fire or ice");
}

#[test]
fn new_refuses_a_wrong_call_and_writes_nothing() {
    let folder = new_project();
    folder.write("tests/taken.yaml", "Mine");
    for (arguments, reason) in [
        (&["abilty", "x"][..], "did you mean `ability`?"),
        (&["spell", "x"], &KINDS.join(", ")),
        (&["ability", "War Cry!"], "as in `war_cry`"),
        (&["ability", "../up"], "as in `up`"),
        (&["ability", ""], "cannot be an id"),
        (&["ability", "null"], "try `my_null`"),
        (&["ability", "12"], "try `my_12`"),
        (&["ability", "com1"], "try `my_com1`"),
        (&["ability", "use"], "try `my_use`"),
        (&["ability", "first_blood"], "content/mine/abilities/first_blood.yaml:3"),
        (&["ability", "lunge"], "such as `lunge_2`"),
        (&["ability", "taken"], "tests/taken.yaml is in the way"),
        (&["ability", "x", "--pack", "../x"], "cannot be an id"),
        (&["master", "x", "--pack", "mine"], "needs the pack `themes`"),
    ] {
        assert_refused(&folder, &[&["new"], arguments].concat(), reason);
    }
}

#[test]
fn a_project_can_supply_its_own_template() {
    let folder = new_project();
    folder.write("content/mine/templates/actor.yaml", "actor:\n  new_id: {name: New Id of new_pack}\n");
    succeed(&folder, &["new", "actor", "élan_new_pack"]);
    let written = folder.read("content/mine/actors/élan_new_pack.yaml");
    assert_eq!(written, "actor:\n  élan_new_pack: {name: Élan New Pack of mine}\n");
}

#[test]
fn a_copied_pack_is_whole_and_takes_the_place_of_the_built_in_one() {
    let own_spear =
        files_in(&Path::new(REPOSITORY).join("content"))["weapons/weapons/spear.yaml"].replace("1d6", "1d7");
    let folder = Folder::new(&[(SPEAR, &own_spear), ("duel.yaml", &format!("{DUEL}steps: [{{H: move east}}]"))]);
    assert_eq!(succeed(&folder, &["copy", "weapons", "--json"]).json()["kept"], json!([SPEAR]));
    for part in ["content/weapons", "scripts/weapons"] {
        assert!(files_in(&folder.path(part)).keys().eq(files_in(&Path::new(REPOSITORY).join(part)).keys()));
    }
    folder.replace("content/weapons/movesets/lunge.yaml", "multiplier: 3", "multiplier: 5");
    assert_holds(&succeed(&folder, &["run", "duel.yaml"]).stdout, "with Lunge for 35."); // 7 × 5
    assert_refused(&folder, &["copy", "weapons"], "already has its own `weapons`");
    assert_refused(&folder, &["copy", "wepons"], "did you mean `weapons`?");
}

#[test]
fn a_pack_extends_and_patches_a_built_in_definition_field_by_field() {
    let folder = new_project();
    let changes = "weapon: {long_spear: {extends: spear, damage: 1d8}}\nmoveset: {weapons.lunge: {multiplier: 2}}";
    folder.write("content/mine/changes.yaml", changes);
    for (ruleset, weapon, damage) in
        [("mine", "long_spear", 8 * 2), ("mine", "spear", 6 * 2), ("weapons", "spear", 6 * 3)]
    {
        let duel = DUEL.replace("weapons", ruleset).replace("spear", weapon);
        folder.write("duel.yaml", &format!("{duel}steps: [{{H: move east}}]"));
        assert_holds(&succeed(&folder, &["run", "duel.yaml"]).stdout, &format!("with Lunge for {damage}."));
    }
}

#[test]
fn test_takes_the_id_that_it_prints_for_a_failure() {
    let folder = Folder::new(&[("tests/two.yaml", &format!("{DUEL}---\n{DUEL}steps: [{{expect: {{tick: 1}}}}]"))]);
    assert_holds(&folder.pell(&["test"]).stderr, "two.yaml#2");
    assert_eq!(folder.pell(&["test", "tests/two.yaml#1"]).stdout.trim(), "1 passed, 0 failed");
    assert_eq!(folder.pell(&["test", "tests/two.yaml#2"]).stdout.trim(), "0 passed, 1 failed");
    assert_refused(&folder, &["test", "tests/two.yaml#3"], "found no scenarios");
}

#[test]
fn a_setting_is_refused_by_a_command_that_would_ignore_it() {
    assert_refused(&Folder::new(&[]), &["check", "--set", "spear.weight=1"], "--set is for");
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let folder = Folder::new(&[]);
    let help = succeed(&folder, &["--help"]).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|it| it.strip_prefix("  "));
    let names = listed.filter_map(|line| line.split(' ').next());
    let commands: Vec<_> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(commands.contains(&"init") && commands.contains(&"sim"));
    let scripts = ["bash", "zsh", "fish", "powershell"].map(|shell| succeed(&folder, &["completions", shell]).stdout);
    for command in commands {
        let help = succeed(&folder, &[command, "--help"]).stdout;
        assert_holds(help.split_once("Example").map_or("", |(_, examples)| examples), &format!("pell {command}"));
        scripts.iter().for_each(|script| assert_holds(script, command));
    }
}

#[cfg(any(target_os = "linux", not(feature = "window")))]
#[test]
fn without_a_display_it_names_the_commands_that_need_none() {
    let folder = Folder::new(&[]);
    let mut pell = assert_cmd::cargo::cargo_bin_cmd!("pell");
    pell.env_clear().env("HOME", folder.root()).current_dir(folder.root());
    let output = pell.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_holds(&String::from_utf8_lossy(&output.stderr), "these need none: `pell check`, `pell run`, `pell test`");
}
