//! The files in `tests/fixtures` stand for those that people have. When a test here fails, mend Pell and not the file.

use std::fs;
use std::path::{Path, PathBuf};

use pell::{Cell, Loaded, Project, Session, Until};
use serde_json::{Value, json};

use crate::support::{Folder, REPOSITORY, actor, assert_holds, give, health, pell_in};
use crate::yard::{FIGHT, complaint, edited};

const SAVE: &str = "saves/midway.json";

fn fixture() -> PathBuf {
    Path::new(REPOSITORY).join("tests/fixtures/format_1")
}

/// The second half of `tests/replay.yaml`, where the numbers are worked out.
#[track_caller]
fn assert_plays_on(save: &Path) {
    let Loaded { mut session, gone, .. } =
        Project::open(fixture()).load(save).unwrap_or_else(|error| panic!("{error}"));
    let log = |session: &Session| session.trace().messages().map(|(_, it)| it.text.clone() + "\n").collect::<String>();
    assert_eq!((gone, session.now()), (Vec::new(), 1000));
    assert_eq!(session.position(actor(&session, "H")), Some(Cell::new(2, 1)));
    assert_eq!((health(&session, "H"), health(&session, "a")), (50.0 - 4.0, 200.0 - 3.0));
    assert_holds(&log(&session), "The omen is 528, 129 and yes.");

    give(&mut session, "H", "hack a").unwrap();
    assert_eq!((session.now(), health(&session, "a")), (1500, 197.0 - (10.0 * 1.5 - 2.0)));
    session.advance(Until::Tick(3500), None).unwrap();
    ["hack a", "omen"].iter().for_each(|command| give(&mut session, "H", command).unwrap());
    session.advance(Until::Tick(6000), None).unwrap();
    assert_eq!(health(&session, "a"), 184.0 - 3.0 * 3.0 - (10.0 - 2.0));
    assert_holds(&log(&session), "Knight forgets the blow in column 2.");
    assert_holds(&log(&session), "The omen is 105, 208 and no.");
}

#[test]
fn the_pack_loads_and_the_replay_passes() {
    let output = pell_in(&fixture(), &["test", "--json"]);
    assert_eq!(output.json()["passed"], 1, "{}", output.stdout);
}

#[test]
fn the_save_loads_and_plays_on() {
    assert_plays_on(&fixture().join(SAVE));
}

#[test]
fn a_save_may_have_fields_that_this_version_lacks_and_may_have_been_through_an_editor() {
    let mut save: Value = serde_json::from_slice(&fs::read(fixture().join(SAVE)).unwrap()).unwrap();
    for place in ["", "/world", "/world/clock", "/world/grid", "/world/entities/2"] {
        save.pointer_mut(place).unwrap()["added_later"] = json!([1]);
    }
    let folder = Folder::new(&[(SAVE, &format!("\u{feff}{save:#}").replace('\n', "\r\n"))]);
    assert_plays_on(&folder.path(SAVE));
}

#[test]
fn a_scenario_of_a_later_format_is_refused_for_that_alone() {
    let folder = edited(FIGHT, "name:", "format: 2\nadded_later: 1\nname:");
    assert_eq!(complaint(&folder), "fight.yaml:1 this scenario has format 2; open it with a newer Pell\n");
}

#[test]
#[ignore = "it writes a fixture's save, and only if there is none"]
fn write_the_save() {
    assert!(!fixture().join(SAVE).exists());
    let project = Project::open(fixture());
    let scenario = project.scenario("tests/replay.yaml").unwrap();
    let mut session = project.start(&scenario, None).unwrap();
    for (label, command) in [("H", "move east"), ("a", "hack H"), ("H", "omen")] {
        give(&mut session, label, command).unwrap();
    }
    session.save(&scenario, fixture().join(SAVE)).unwrap();
}
