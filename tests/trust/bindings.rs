//! Calls every function of the Lua API with each of many bad values in each place.

use std::fs;
use std::path::Path;

use pell::{Command, Error, Project, Session, Until};

use crate::support::{Folder, REPOSITORY, actor};

/// Lua's own functions that the sandbox wraps.
const WRAPPED: &str = "globals.next(list, key) globals.pairs(list) globals.pcall(run, value) globals.print(value) \
    globals.require(name) globals.setmetatable(list, meta) globals.tostring(value) globals.xpcall(error, run) \
    string.find(text, pattern, first) string.match(text, pattern, first) string.gmatch(text, pattern) \
    string.gsub(text, pattern, with) string.rep(text, count, between) string.format(text, value) \
    table.sort(list, precedes) table.move(list, first, last, count)";

#[derive(Debug)]
struct Function {
    owner: String,
    name: String,
    parameters: Vec<String>,
}

impl Function {
    /// From `api.spawn(what, at` or `Entity:stat(name`.
    fn read(heading: &str) -> Option<Self> {
        let (path, parameters) = heading.trim().split_once('(')?;
        let (owner, name) = path.split_once(['.', ':'])?;
        let own = path.contains(':').then_some("self");
        let parameters = own.into_iter().chain(parameters.split(", ")).filter(|it| !it.is_empty());
        Some(Self { owner: owner.into(), name: name.into(), parameters: parameters.map(String::from).collect() })
    }
}

/// Read from the API's source, so that a new function is tried without being listed here.
fn functions() -> Vec<Function> {
    const OWNERS: [&str; 7] = ["api", "grid", "Entity", "Event", "Cell", "Definition", "View"];
    let mut files: Vec<_> = fs::read_dir(Path::new(REPOSITORY).join("src/lua_api")).unwrap().flatten().collect();
    files.retain(|file| file.path().is_file());
    files.sort_by_key(fs::DirEntry::path);
    let source: String = files.iter().map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let headings = source.lines().filter_map(|line| line.strip_prefix("function ")?.split(')').next());
    let mut all: Vec<_> = headings.filter_map(Function::read).filter(|it| OWNERS.contains(&&*it.owner)).collect();
    assert!(OWNERS.iter().all(|owner| all.iter().any(|it| it.owner == *owner)));
    all.extend(format!("{WRAPPED} api.cell(x, y) grid.relocate(movers, cells) grid.within_unlike(center, radius, kind, field, value)").split(')').filter_map(Function::read));
    all
}

fn start() -> (Project, Session) {
    let project = Project::open(Path::new(REPOSITORY).join("tests/trust/calls"));
    let session =
        project.start(&project.scenario("fight.yaml").unwrap(), None).unwrap_or_else(|error| panic!("{error}"));
    (project, session)
}

/// `spoilt` is the parameter that gets the `bad`th bad value.
fn call(session: &mut Session, function: &Function, spoilt: &str, bad: usize) -> Result<(), Error> {
    let mut command = Command::new("call");
    command.option = Some(format!("{} {} {} {spoilt}", function.owner, function.name, function.parameters.join(",")));
    command.number = Some(bad as f64);
    session.submit(actor(session, "Z"), &command)?;
    while let Some(option) = session.question().map(|it| it.options[0].clone()) {
        session.answer(&option)?;
    }
    session.view(None).map(drop)
}

#[test]
fn every_function_in_the_manual_is_found() {
    let (functions, manual) = (functions(), fs::read_to_string(Path::new(REPOSITORY).join("docs/lua.md")).unwrap());
    for (prefix, owner) in [("`pell.", "api"), ("`e:", "Entity"), ("`event:", "Event"), ("`view:", "View")] {
        let names = manual.split(prefix).skip(1).filter_map(|rest| Some(rest.split_once(['(', '{'])?.0));
        for name in names.filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '_')) {
            assert!(functions.iter().any(|it| it.owner == owner && it.name == name), "{owner} {name}");
        }
    }
}

/// Or else the bad values would never get past the first check.
#[test]
fn every_function_takes_its_good_values() {
    let (_, mut session) = start();
    let beginning = session.snapshot();
    for function in functions() {
        let help = "give its parameters good values in calls/scripts/calls/values.lua";
        call(&mut session, &function, "", 0).unwrap_or_else(|error| panic!("{function:?}: {help}\n{error}"));
        session.restore(&beginning);
    }
}

#[test]
fn a_bad_value_is_an_error_in_the_script_or_leaves_a_fight_that_can_be_saved_and_played() {
    let (folder, (project, mut session)) = (Folder::new(&[]), start());
    let bad_values: usize = session.trace().messages().next().unwrap().1.text.parse().unwrap();
    let (scenario, beginning) = (project.scenario("fight.yaml").unwrap(), session.snapshot());
    let (mut faults, mut calls) = (Vec::new(), 0);
    for function in functions() {
        // What each call leaves behind stays for the next, and is saved at the end.
        session.restore(&beginning);
        for (spoilt, bad) in function.parameters.iter().flat_map(|it| (1..=bad_values).map(move |bad| (it, bad))) {
            calls += 1;
            match call(&mut session, &function, spoilt, bad) {
                Ok(()) => {}
                Err(Error::Script(problem)) if problem.location.is_some() => {}
                Err(error) => faults.push(format!("{function:?}, bad {spoilt} {bad}: no script is blamed for {error}")),
            }
        }
        session.save(&scenario, folder.path("save.json")).unwrap();
        let ending = |session: &mut Session| session.advance(Until::Tick(1000), None).map(|()| session.hash());
        let loaded = project.load(folder.path("save.json")).and_then(|mut loaded| ending(&mut loaded.session));
        match (ending(&mut session), loaded) {
            (Ok(played), Ok(loaded)) if played == loaded => {}
            endings => faults.push(format!("{function:?}: the fight and its save end as {endings:?}")),
        }
    }
    println!("{calls} calls");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
