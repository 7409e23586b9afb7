//! A playtester's window, and what the designer does with its recordings.

use std::fs;
use std::path::PathBuf;

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use pell::gui::Options;
use serde_json::{Value as Json, json};

use super::Window;
use crate::support::{Folder, LUNGE_RULE, LUNGE_SCRIPT, SPEAR, health};

impl Window {
    fn open_for_playtester(folder: &Folder, scenario: &str) -> Self {
        let (root, scenario) = (folder.root().into(), Some(scenario.into()));
        Self::open_with(Options { root, scenario, bundle: Some("My Game".into()), ..Options::default() })
    }

    fn note(&mut self, text: &str) {
        self.press(Key::F2);
        self.0.event(Event::Text(text.into()));
        self.settle();
        self.press(Key::Enter);
    }
}

fn recordings(folder: &Folder) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder.path("recordings")).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|it| it.extension().is_some_and(|it| it == "json"));
    paths.sort();
    paths
}

/// A lunge for 18, a note, and a bump for 6.
fn record(folder: &Folder) -> String {
    let mut window = Window::open_for_playtester(folder, "duel.yaml");
    window.press(Key::L);
    window.note("That felt too strong.");
    window.press(Key::L);
    window.close();
    recordings(folder)[0].to_str().unwrap().into()
}

#[test]
fn a_playtester_has_the_fight_and_none_of_the_tools() {
    let folder = Folder::with_weapons();
    let mut window = Window::open_for_playtester(&folder, "duel.yaml");
    window.press(Key::L);
    let hash = window.session().hash();
    [Key::F12, Key::F6, Key::F10, Key::O].into_iter().for_each(|key| window.press(key));
    window.undo();
    window.click("Fighter hits Dummy with Lunge for 18.");
    assert_eq!((window.session().hash(), folder.path("saves").exists()), (hash, false));
    for tool in
        ["Inspector", "Why", "Library", "Stage", "Debugger", "Undo", "Saves", "expert", "Roll an item", "Problems"]
    {
        assert!(window.0.query_all_by_label(tool).next().is_none(), "{tool}");
    }
    ["My Game", "Equipment", "Leave a note"].iter().for_each(|it| window.assert_shows(it));

    let mut campaign = Window::open_for_playtester(&folder, "themes/campaign");
    campaign.settle();
    assert!(campaign.shows("Training") && !campaign.shows("Designer's tools"));
}

#[test]
fn each_fight_is_recorded_as_it_is_played() {
    let folder = Folder::with_weapons();
    let mut window = Window::open_for_playtester(&folder, "duel.yaml");
    [Key::L, Key::F5, Key::L, Key::L].into_iter().for_each(|key| window.press(key));
    let left = || {
        recordings(&folder)
            .iter()
            .map(|it| folder.pell(&["run", it.to_str().unwrap(), "--json"]).json())
            .map(|it| it["actors"]["a"]["stats"]["hp"].clone())
            .collect::<Vec<_>>()
    };
    window.0.run_steps(120);
    window.await_that(|_| left() == [982, 976]);
    assert_eq!(left(), [1000 - 18, 1000 - 18 - 6]);
}

#[test]
fn the_designer_rewinds_to_a_note_asks_why_and_replays_it_under_today_s_rules() {
    let folder = Folder::with_weapons();
    let path = record(&folder);
    folder.replace(SPEAR, "1d6", "1d10");
    let mut window = Window::open(&folder, &path);
    assert_eq!(health(window.session(), "a"), 1000.0 - 18.0 - 6.0);
    window.assert_shows("That felt too strong.");
    window.await_text("Dummy (a): hp 960"); // 1000 - 10 × 3 - 10

    window.0.get_by_label_contains("Go to").click();
    window.settle();
    assert_eq!(health(window.session(), "a"), 1000.0 - 18.0);
    window.click("Log");
    window.click("Fighter hits Dummy with Lunge for 18.");
    ["1d6", "lunge.lua"].iter().for_each(|it| window.assert_shows(it));
    window.press(Key::L);
    assert_eq!(health(window.session(), "a"), 1000.0 - 18.0 - 10.0);
}

#[test]
fn a_script_that_fails_for_a_playtester_becomes_a_note() {
    let folder = Folder::with_weapons();
    folder.replace(LUNGE_SCRIPT, LUNGE_RULE, "error('Oops')");
    let mut window = Window::open_for_playtester(&folder, "duel.yaml");
    window.press(Key::L);
    window.assert_shows("ran into a bug");
    window.close();
    Window::open(&folder, recordings(&folder)[0].to_str().unwrap()).assert_shows("lunge.lua");
}

#[test]
fn a_recording_from_a_stranger_stays_in_the_sandbox_and_writes_no_file() {
    let folder = Folder::with_weapons();
    let path = record(&folder);
    let sound: Json = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let escape = format!("io.open({}, 'w'):close()", json!(folder.path("escaped")));
    let script = folder.read(LUNGE_SCRIPT);
    let files = || walkdir::WalkDir::new(folder.root()).into_iter().count();
    let before = files();
    for (pointer, key, value) in [
        ("/rules", LUNGE_SCRIPT, json!(script.replace(LUNGE_RULE, &escape))),
        ("/rules", LUNGE_SCRIPT, json!("while true do end")),
        ("/rules", "scripts/weapons/../../escaped.lua", json!(escape)),
        ("", "history", json!([{"lua": escape}])),
        ("", "scenario_id", json!("../escaped.yaml")),
        ("", "notes", json!([{"text": "Far", "tick": u64::MAX, "inputs": u64::MAX}])),
    ] {
        let mut recording = sound.clone();
        recording.pointer_mut(pointer).unwrap()[key] = value;
        fs::write(&path, recording.to_string()).unwrap();
        let mut window = Window::open(&folder, &path);
        assert_eq!(health(window.session(), "a"), 976.0, "{key}");
        [Key::H, Key::L].into_iter().for_each(|key| window.press(key));
        assert_eq!((health(window.session(), "a"), files()), (976.0 - 18.0, before), "{key}");
    }
    assert_eq!(folder.read(LUNGE_SCRIPT), script);
}
