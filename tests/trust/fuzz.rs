//! Seeded mutations of what Pell parses for itself. Each is refused with a reason, or is taken and plays on.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pell::{Error, Project, Session, Until};
use serde_json::{Value, json};

use crate::play::{Dice, Move};
use crate::support::{Folder, actor};
use crate::yard::{FIGHT, PACK, THINGS, fight, yard};

const PIECES: &str = "0 1 9 - + . , % d D s t h e ( ) [ ] { } ^ * / < = # @ : _ ' \" \\ & ! | ? H a \0 \t \n \u{a0} \
    \u{2212} \u{301} é İ ３ 武 🗡 \u{feff} 1e308 1e-320 nan inf 32768 2147483648 18446744073709551616 min( if( turns";

/// `PELL_FUZZ` multiplies the number of cases.
fn cases(count: usize) -> std::ops::Range<usize> {
    0..count * std::env::var("PELL_FUZZ").map_or(1, |factor| factor.parse().unwrap())
}

fn mutate(text: &str, dice: &mut Dice) -> String {
    let (mut text, pieces): (Vec<char>, Vec<_>) = (text.chars().collect(), PIECES.split(' ').chain([" "]).collect());
    for _ in 0..=dice.below(3) {
        let start = dice.below(text.len() + 1);
        let span = start..text.len().min(start + dice.below(4));
        let new = match dice.below(5) {
            0 => Vec::new(),
            1 => text[span.clone()].repeat(*dice.pick(&[2, 3, 400])),
            _ => dice.pick(&pieces).chars().collect(),
        };
        text.splice(span, new);
    }
    text.into_iter().collect()
}

/// Tries each input, and names the one that panics. Both outcomes have to come up, or the fuzzing missed its mark.
fn try_all(inputs: impl Iterator<Item = String>, mut attempt: impl FnMut(&str) -> Result<(), Error>) {
    let (mut taken, mut refused) = (0, 0);
    for input in inputs {
        match catch_unwind(AssertUnwindSafe(|| attempt(&input).map_err(|error| error.to_string()))) {
            Ok(Ok(())) => taken += 1,
            Ok(Err(reason)) if !reason.is_empty() => refused += 1,
            _ => panic!("on this input: {input:?}"),
        }
    }
    assert!(taken > 0 && refused > 0, "{taken} were taken and {refused} refused");
}

/// A fight that has begun can be looked at, saved and loaded again.
fn assert_sound(folder: &Folder, session: &Session) {
    for piece in session.pieces() {
        let stats = session.inspect(piece.id).unwrap().stats;
        assert!(stats.iter().flat_map(|stat| &stat.explanation).all(|it| it.value.is_finite()));
    }
    let project = Project::open(folder.root());
    session.save(&project.scenario(FIGHT).unwrap(), folder.path("save.json")).unwrap();
    assert_eq!(project.load(folder.path("save.json")).unwrap().session.hash(), session.hash());
}

/// Puts mutations of `samples`, in quotes, in place of `old`.
fn fuzz_value(path: &str, old: &str, samples: &[&str]) {
    let (folder, mut dice) = (yard(), Dice::new(1));
    let clean = folder.read(path);
    assert!(clean.contains(old));
    let inputs = cases(100).map(|index| mutate(samples[index % samples.len()], &mut dice));
    try_all(inputs, |input| {
        folder.write(path, &clean.replace(old, &json!(input).to_string()));
        fight(&folder).map(|session| assert_sound(&folder, &session))
    });
}

#[test]
fn dice() {
    fuzz_value(THINGS, "2d6+1", &["2d6+1", "d8", "3", "10000d1000000000-2147483648"]);
}

#[test]
fn units() {
    fuzz_value(THINGS, "0.5s", &["0.5s", "250 ticks", "1e3h"]);
    fuzz_value(THINGS, "30%", &["30%", "-1.5", "2 turns", "1d4", "yes"]);
}

#[test]
fn formulas() {
    let samples = ["2 + vigour * 1%", "clamp(vigour ^ 2, -1, 9)", "if(vigour >= 5, sqrt(4) / 3, -(0.5 s))"];
    fuzz_value(PACK, "2 + vigour * 1%", &samples);
}

#[test]
fn maps() {
    fuzz_value(FIGHT, "|\n  #####\n  #H.a#\n  #####", &["#####\n#H.a#\n#####", "H....a", "H\n.\n.\na"]);
}

#[test]
fn whole_files() {
    let (folder, mut dice) = (yard(), Dice::new(2));
    for path in [FIGHT, PACK, THINGS] {
        let clean = folder.read(path);
        try_all(cases(100).map(|_| mutate(&clean, &mut dice)), |input| {
            folder.write(path, input);
            let mut session = folder.start(FIGHT)?;
            session.advance(Until::Tick(1000), None)
        });
        folder.write(path, &clean);
    }
}

#[test]
fn commands() {
    let (project, mut dice) = (Project::built_in(), Dice::new(3));
    let mut session = project.start(&project.scenario("energy").unwrap(), None).unwrap();
    let hero = actor(&session, "H");
    session.await_turn(hero).unwrap();
    let start = session.snapshot();
    let samples = "move east|use attack t|attack @12:2|attack #2/fists|attack world|begin bolt t|release bolt|\
        blast [6, 4]|drop fists|core.wait|change_theme armed";
    let samples: Vec<_> = samples.split('|').collect();
    try_all(cases(3000).map(|index| mutate(samples[index % samples.len()], &mut dice)), |input| {
        let result = session.submit(hero, &session.parse(input)?);
        assert!(matches!(result, Ok(()) | Err(Error::Refused(_))), "{result:?}");
        session.restore(&start);
        result
    });
}

/// The JSON pointer of each value.
fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, it)| pointers(it, format!("{at}/{key}"), all)),
        Value::Array(items) => items.iter().zip(0..).for_each(|(it, key)| pointers(it, format!("{at}/{key}"), all)),
        _ => {}
    }
    all.push(at);
}

/// Mostly of the same type, so that the save still parses.
fn changed(value: &Value, dice: &mut Dice) -> Value {
    let mut value = value.clone();
    match &mut value {
        Value::Number(_) | Value::Null => {
            let numbers = [0, 1, 2, 3, 5, 999, 32_767, u32::MAX.into(), i64::MAX as u64, u64::MAX].map(Value::from);
            value = dice.pick(&[&numbers[..], &[json!(-1), json!(1e308), json!([0, 0]), Value::Null]].concat()).clone();
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) if dice.below(2) == 0 => *text = mutate(text, dice),
        Value::String(text) => *text = dice.pick(&["turn", "yard.charm.ring", "yard.terrain.wall", "H"]).to_string(),
        Value::Array(items) if !items.is_empty() && dice.below(2) == 0 => items.push(dice.pick(items).clone()),
        Value::Array(items) => drop(items.pop()),
        Value::Object(fields) => {
            let (left_out, mut index) = (dice.below(fields.len().max(1)), 0..);
            fields.retain(|_, _| index.next() != Some(left_out));
        }
    }
    value
}

/// Each change is `pointer = value`.
fn fuzz_save(project: &Project, session: &Session, scenario: &pell::Scenario, count: usize) {
    let (folder, mut dice, mut all) = (Folder::new(&[]), Dice::new(4), Vec::new());
    session.save(scenario, folder.path("save.json")).unwrap();
    let clean: Value = serde_json::from_str(&folder.read("save.json")).unwrap();
    pointers(&clean, String::new(), &mut all);
    // What scripts keep is most of a save, and the least of what can go wrong in the engine.
    all.retain(|at| clean.pointer(at).is_some() && !at.starts_with("/log/") && !at.contains("/state/"));
    let changes = cases(count).map(|_| {
        let at = dice.pick(&all);
        format!("{at} = {}", changed(clean.pointer(at).unwrap(), &mut dice))
    });
    // Chance would seldom hit the one counter that overflows.
    let counters = all.iter().filter(|at| at.starts_with("/world/") && at.matches('/').count() <= 3);
    let counters = counters.filter(|at| clean.pointer(at).unwrap().is_number());
    let highest = counters.flat_map(|at| [u32::MAX.into(), u64::MAX].map(|most| format!("{at} = {most}")));
    try_all(highest.chain(changes), |change| {
        let ((at, value), mut save) = (change.split_once(" = ").unwrap(), clean.clone());
        *save.pointer_mut(at).unwrap() = serde_json::from_str(value).unwrap();
        folder.write("save.json", &save.to_string());
        play_on(&mut project.load(folder.path("save.json"))?.session)
    });
}

fn play_on(session: &mut Session) -> Result<(), Error> {
    let mut dice = Dice::new(5);
    let _ = (session.board(), session.turn_order(), session.hash());
    for piece in session.pieces() {
        session.inspect(piece.id);
        session.view(Some(piece.id))?;
        let actions = session.actions(piece.id)?;
        Move::random(session, piece.id, &actions, &mut dice).play(session)?;
    }
    session.advance(Until::Tick(session.now().saturating_add(2000)), None)
}

#[test]
fn saves_of_a_small_fight() {
    let folder = yard();
    let project = Project::open(folder.root());
    fuzz_save(&project, &fight(&folder).unwrap(), &project.scenario(FIGHT).unwrap(), 600);
}

#[test]
fn saves_of_a_shipped_fight() {
    let project = Project::built_in();
    let scenario = project.scenario("weapons/hallway").unwrap();
    let mut session = project.start(&scenario, None).unwrap();
    session.advance(Until::Tick(5000), None).unwrap();
    fuzz_save(&project, &session, &scenario, 40);
}

#[test]
fn the_text_of_a_save() {
    let (folder, mut dice) = (yard(), Dice::new(6));
    let project = Project::open(folder.root());
    fight(&folder).unwrap().save(&project.scenario(FIGHT).unwrap(), folder.path("save.json")).unwrap();
    let clean = folder.read("save.json");
    try_all(cases(1000).map(|_| mutate(&clean, &mut dice)), |input| {
        folder.write("save.json", input);
        play_on(&mut project.load(folder.path("save.json"))?.session)
    });
}
