use std::fs;

use pell::{Loaded, Project, Session, Until};

use crate::support::{DUEL, Folder, actor, assert_holds, give, health};

const SAVE: &str = "saves/fight.json";

fn save(folder: &Folder, scenario: &str, session: &Session) {
    session.save(&Project::open(folder.root()).scenario(scenario).unwrap(), folder.path(SAVE)).unwrap();
}

fn load(folder: &Folder) -> Result<Loaded, String> {
    Project::open(folder.root()).load(folder.path(SAVE)).map_err(|error| error.to_string())
}

#[test]
fn every_scenario_saves_in_mid_fight_and_plays_on_to_the_same_hash() {
    let (folder, project) = (Folder::new(&[]), Project::built_in());
    for scenario in project.scenarios() {
        let mut original = project.start(&scenario, Some(u64::MAX)).unwrap();
        original.advance(Until::Tick(6_300), None).unwrap();
        original.save(&scenario, folder.path(SAVE)).unwrap();
        let Loaded { mut session, gone, .. } = project.load(folder.path(SAVE)).unwrap();
        assert_eq!((session.hash(), gone), (original.hash(), Vec::new()), "{}", scenario.id);
        [&mut original, &mut session].into_iter().for_each(|it| it.advance(Until::Tick(15_000), None).unwrap());
        assert_eq!(session.hash(), original.hash(), "{}", scenario.id);
    }
}

#[test]
fn a_save_from_edited_content_loads_and_names_what_is_gone() {
    let duel = DUEL
        .replace("dice: max", "dice: max\npacks: [mine]")
        .replace("equip:", "abilities: [ward], stats: {luck: 2}, equip:");
    let mine = "ability: {ward: {modifiers: {armor: 3}}}\nstat: {luck: }\nterrain: {moss: {symbol: '%'}}";
    let folder = Folder::new(&[("duel.yaml", &duel.replace(".H.a...", ".H.a..%")), ("content/mine/a.yaml", mine)]);
    let mut session = folder.start("duel.yaml").unwrap();
    give(&mut session, "H", "move east").unwrap();
    save(&folder, "duel.yaml", &session);
    folder.write("content/mine/a.yaml", "");
    fs::remove_file(folder.path("duel.yaml")).unwrap();

    let Loaded { mut session, gone, .. } = load(&folder).unwrap();
    assert_eq!(gone, ["mine.ability.ward", "mine.terrain.moss", "stat.luck"]);
    assert_eq!(session.stat(actor(&session, "H"), "armor"), Some(0.0));
    assert_holds(&session.trace().messages().last().unwrap().1.text, "Lunge for 18");
    give(&mut session, "H", "move east").unwrap();
    assert_eq!(health(&session, "a"), 1000.0 - 18.0 - 6.0);
}

#[test]
fn a_truncated_damaged_or_newer_save_is_refused_and_left_untouched() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    save(&folder, "duel.yaml", &folder.start("duel.yaml").unwrap());
    let whole = folder.read(SAVE);
    for (text, reason) in [
        (String::new(), "cut short or damaged"),
        (whole[..whole.len() / 2].to_string(), "cut short or damaged"),
        (whole.replacen("\"host\":null", "\"host\":1", 1), "do not add up"),
        (whole.replacen("\"width\":7", "\"width\":70", 1), "does not add up"),
        (whole.replacen("\"format\":1", "\"format\":2", 1), "newer Pell"),
    ] {
        folder.write(SAVE, &text);
        assert_holds(&load(&folder).err().unwrap(), reason);
        assert_eq!(folder.read(SAVE), text);
    }
}

/// A second name for the old file sees any write to it, so if it is unchanged no moment had half a save.
#[test]
fn saving_never_writes_into_the_old_file() {
    let folder = Folder::new(&[("duel.yaml", DUEL)]);
    let mut session = folder.start("duel.yaml").unwrap();
    save(&folder, "duel.yaml", &session);
    let old = folder.read(SAVE);
    fs::hard_link(folder.path(SAVE), folder.path("old.json")).unwrap();
    give(&mut session, "H", "move east").unwrap();
    save(&folder, "duel.yaml", &session);
    assert_eq!(folder.read("old.json"), old);
    assert_eq!(load(&folder).unwrap().session.hash(), session.hash());
    assert_eq!(fs::read_dir(folder.path("saves")).unwrap().count(), 1, "and leaves nothing behind");
}

#[test]
fn a_save_clears_away_what_a_killed_one_left_but_not_one_that_is_being_written() {
    let folder =
        Folder::new(&[("duel.yaml", DUEL), ("saves/.pell-writing-old", "{"), ("saves/.pell-writing-new", "{")]);
    let long_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(3600);
    let old = std::fs::File::options().write(true).open(folder.path("saves/.pell-writing-old"));
    old.unwrap().set_modified(long_ago).unwrap();
    let scenario = pell::Project::open(folder.root()).scenario("duel.yaml").unwrap();
    folder.start("duel.yaml").unwrap().save(&scenario, folder.path(SAVE)).unwrap();
    let mut names: Vec<_> = folder.path("saves").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".pell-writing-new", "fight.json"]);
}
