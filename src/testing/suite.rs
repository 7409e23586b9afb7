use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::verify::verify;
use super::{Playback, Step};
use crate::content::{File, Problem, Problems, is_litter};
use crate::debugger::Coverage;
use crate::script::Question;
use crate::session::{Error, Project, Scenario, Session};

/// How much of the log a failure shows.
const LOG_LINES_SHOWN: usize = 12;

/// How one scenario did as a test.
#[derive(Clone, Debug, Default, Serialize)]
pub struct TestResult {
    pub id: String,
    pub name: String,
    pub passed: bool,
    pub problems: Vec<Problem>,
    /// At the first step that failed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub board: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<String>,
}

/// How to run the scenarios of a file.
#[derive(Default)]
pub struct Method<'a> {
    pub seed: Option<u64>,
    /// Whether each is also proved by a replay and from a snapshot.
    pub replays: bool,
    /// The only one to run, counted from 1.
    pub document: Option<usize>,
    pub coverage: Option<&'a Arc<Coverage>>,
}

/// Every problem in every pack, and in the packs' own scenarios.
pub fn check(project: &Project) -> Vec<Problem> {
    let mut problems = project.check_packs();
    let has_sound_packs = !problems.has_errors();
    for scenario in
        project.scenario_files().flat_map(|file| project.read_scenarios(file, &mut problems)).collect::<Vec<_>>()
    {
        problems.extend(scenario.tiled.iter().flat_map(|it| it.problems.clone()));
        let found = match has_sound_packs {
            true => Step::prepare(project, &scenario, None)
                .and_then(|(content, setup, _)| Session::start(content, &setup, false))
                .err(),
            false => Step::prepare(project, &scenario, None).err(),
        };
        problems.extend(found.map(Error::into_problems).unwrap_or_default());
    }
    problems.into_sorted()
}

/// A file that does not parse has one result for all its scenarios.
pub fn test_file(project: &Project, path: &Path, method: &Method) -> Vec<TestResult> {
    let shown = path.strip_prefix("./").unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let mut problems = Problems::default();
    let file = File::read(path, &shown).map_err(|problem| problems.push(problem));
    let scenarios = file.map(|file| project.read_scenarios(&Arc::new(file), &mut problems)).unwrap_or_default();
    if problems.has_errors() {
        return vec![TestResult {
            id: shown.clone(),
            name: shown,
            problems: problems.into_sorted(),
            ..TestResult::default()
        }];
    }
    let wanted = (1..).zip(&scenarios).filter(|(number, _)| method.document.is_none_or(|it| it == *number));
    wanted.map(|(_, scenario)| test(project, scenario, method)).collect()
}

fn test(project: &Project, scenario: &Scenario, Method { seed, replays, coverage, .. }: &Method) -> TestResult {
    let mut result = TestResult { id: scenario.id.clone(), name: scenario.name.clone(), ..TestResult::default() };
    let mut play = || {
        let (content, setup, steps) = Step::prepare(project, scenario, *seed)?;
        let (mut session, mut playback) = (Session::empty(content.clone(), true)?, Playback::default());
        let count_lines = |session: &Session| coverage.iter().for_each(|it| it.follow(session.vm()));
        coverage.iter().for_each(|it| it.follow_loading(content.clone()));
        count_lines(&session);
        session.begin(&setup, setup.seed())?;
        if steps.iter().any(Step::reads_log) {
            session.keep_whole_log();
        }
        let first_actor = setup.placements.first().and_then(|placement| session.labelled(&placement.label));
        for (index, step) in steps.iter().enumerate() {
            let played = step.play(index, &mut session, &mut playback);
            // The steps `save` and `reload` start another VM.
            count_lines(&session);
            let played = played.and_then(|()| session.view(session.player().or(first_actor)).map(drop));
            if played.is_err() || !playback.failures.is_empty() {
                result.board = session.board();
                result.log = log_lines(&session, true, LOG_LINES_SHOWN);
                result.log.extend(waiting_question(&session));
                return played.and(Err(Error::Content(playback.failures)));
            }
        }
        if *replays { verify(&content, &setup, &session) } else { Ok(()) }
    };
    let problems = play().err().map(Error::into_problems).unwrap_or_default();
    TestResult { passed: problems.is_empty(), problems, ..result }
}

/// A line that says what the fight is waiting for, if anything.
pub fn waiting_question(session: &Session) -> Option<String> {
    let Question { actor, text, options } = session.question()?;
    Some(format!("waiting for {} to answer: {text} ({})", session.handle_of(*actor), options.join(", ")))
}

/// The last `count` messages with their ticks and, to `explain`, the working that led to each beneath it.
pub fn log_lines(session: &Session, explain: bool, count: usize) -> Vec<String> {
    let trace = session.trace();
    let messages: Vec<_> = trace.messages().collect();
    let mut lines = Vec::new();
    for (index, message) in &messages[messages.len().saturating_sub(count)..] {
        lines.push(format!("{:>7}  {}", message.tick, message.text));
        let working = if explain { trace.working(*index) } else { Vec::new() };
        lines.extend(working.iter().map(|line| {
            let effect = line.effect.as_ref().map(|(before, after)| format!("{before} -> {after}")).unwrap_or_default();
            format!("{:11}{:<36} {effect:<16} {}", "", line.entry.text, line.entry.credit())
        }));
    }
    lines
}

/// A folder's YAML files, but not those of a project nested in it, such as a pack that tests use.
pub fn scenario_files(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0
            || !(is_litter(&entry.file_name().to_string_lossy()) || entry.path().join("content").is_dir())
    };
    let is_yaml = |path: &PathBuf| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("yaml") || it.eq_ignore_ascii_case("yml"))
    };
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted);
    entries.flatten().map(walkdir::DirEntry::into_path).filter(is_yaml).collect()
}
