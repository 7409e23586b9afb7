use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{Error, Scenario, Session, Setup};
use crate::content::{Content, File, Library, Problem, Problems, Sources, unknown};
use crate::script::{self, Vm};
use crate::world::Name;

/// A ruleset's name and the extra packs laid over it.
type Selection = (Name, Vec<Name>);

/// All packs as they were on disk at one moment, over those built into the binary.
pub struct Project {
    pub(crate) root: Option<PathBuf>,
    pub(crate) library: Library,
    resolved: Mutex<BTreeMap<Selection, (Arc<Content>, Problems)>>,
}

impl Project {
    /// Reads the packs under `root`, the folder that holds `scripts/` and `content/`. A file that is unreadable or
    /// wrong is reported by [`Self::check`], and by starting a fight that needs it.
    pub fn open(root: impl AsRef<Path>) -> Self {
        Self::new(Some(root.as_ref().into()))
    }

    /// Only the packs that are built in.
    pub fn built_in() -> Self {
        Self::new(None)
    }

    fn new(root: Option<PathBuf>) -> Self {
        let sources = Sources::read(root.as_deref());
        Self::of_sources(root, sources)
    }

    pub(crate) fn of_sources(root: Option<PathBuf>, sources: Sources) -> Self {
        Self { library: Library::new(sources, None), root, resolved: Mutex::default() }
    }

    /// The same project, with its files as they are now.
    pub(crate) fn with_sources(&self, sources: Sources) -> Self {
        Self {
            library: Library::new(sources, Some(&self.library)),
            root: self.root.clone(),
            resolved: Mutex::default(),
        }
    }

    /// Every problem in every pack, errors first. It does not read the scenarios.
    pub fn check(&self) -> Vec<Problem> {
        self.check_packs().into_sorted()
    }

    /// Starts a fight, with the scenario's own seed unless another is given. Its steps are not played.
    pub fn start(&self, scenario: &Scenario, seed: Option<u64>) -> Result<Session, Error> {
        let (content, setup) = self.prepare(scenario, seed)?;
        Session::start(content, &setup, true)
    }

    /// Has a fight go on under this project's content. Gives the definitions that no longer exist, whose
    /// instances have been removed. On an error the fight stays as it was.
    pub fn reload(&self, scenario: &Scenario, session: &mut Session) -> Result<Vec<String>, Error> {
        let (content, _) = self.prepare(scenario, None)?;
        session.swap_content(content)
    }

    /// The scenarios in the packs' `scenarios/` folders that can be read.
    pub fn scenarios(&self) -> Vec<Scenario> {
        self.scenario_files().flat_map(|file| Scenario::read_all(file, &mut Problems::default())).collect()
    }

    /// Finds a scenario by path, or by its name in a pack: `arena` or `weapons/arena`. `#2` at the end picks the
    /// second of a file's documents.
    pub fn scenario(&self, name: &str) -> Result<Scenario, Error> {
        let (name, number) = Scenario::split_id(name);
        let (file, mut problems) = (self.scenario_file(name)?, Problems::default());
        let all = Scenario::read_all(&file, &mut problems);
        match all.into_iter().nth(number.wrapping_sub(1)) {
            _ if problems.has_errors() => Err(problems.into()),
            Some(scenario) => Ok(scenario),
            None => {
                Err(Error::Content(vec![Problem::at(&file, 1, None, format!("this file has no scenario {number}"))]))
            }
        }
    }

    /// The one marked `default`, the project's own before a built-in one.
    pub fn default_scenario(&self) -> Result<Scenario, Error> {
        // By its text, so that a default scenario which does not parse is reported and not passed over.
        let is_marked =
            |file: &File| file.text.lines().any(|line| line.starts_with("default:") && !line.contains("false"));
        let file = self.scenario_files().min_by_key(|file| (!is_marked(file), file.built_in));
        self.scenario(&file.ok_or_else(|| Error::Unknown("no pack has a scenario".into()))?.path)
    }

    pub(crate) fn scenario_files(&self) -> impl Iterator<Item = &Arc<File>> {
        self.library.sources.files.values().filter(|file| file.is_scenario())
    }

    pub(crate) fn scenario_file(&self, name: &str) -> Result<Arc<File>, Error> {
        // A file belongs to its pack however its path is typed.
        let name = &*name.replace(std::path::MAIN_SEPARATOR, "/");
        let name = name.strip_prefix("./").filter(|rest| rest.starts_with("content/")).unwrap_or(name);
        let names = |file: &File| {
            let full = Scenario::short_name(file);
            [full.split_once('/').map_or(&*full, |(_, bare)| bare).to_string(), full, file.path.clone()]
        };
        let mut in_packs: Vec<_> =
            self.scenario_files().filter(|file| names(file).iter().any(|it| it == name)).collect();
        if in_packs.iter().any(|file| !file.built_in) {
            in_packs.retain(|file| !file.built_in);
        }
        match (self.path_on_disk(name), &in_packs[..]) {
            (_, [only]) if only.path == name => Ok(Arc::clone(only)),
            (Some(path), _) => File::read(&path, name).map(Arc::new).map_err(|problem| Error::Content(vec![problem])),
            (None, [only]) => Ok(Arc::clone(only)),
            (None, []) => {
                let known: Vec<_> =
                    self.scenario_files().map(|file| names(file)[usize::from(name.contains('/'))].clone()).collect();
                Err(Error::Unknown(unknown("scenario or file", name, known.iter().map(String::as_str))))
            }
            (None, several) => {
                let full: Vec<_> = several.iter().map(|file| Scenario::short_name(file)).collect();
                Err(Error::Unknown(format!("`{name}` is ambiguous; write one of {}", full.join(", "))))
            }
        }
    }

    /// From the current folder, or else from the root.
    pub(crate) fn path_on_disk(&self, name: &str) -> Option<PathBuf> {
        [Some(name.into()), self.root.as_ref().map(|root| root.join(name))]
            .into_iter()
            .flatten()
            .find(|it: &PathBuf| it.is_file())
    }

    /// The content and the set-up of a scenario, or all that is wrong with either.
    pub(crate) fn prepare(&self, scenario: &Scenario, seed: Option<u64>) -> Result<(Arc<Content>, Setup), Error> {
        let mut problems = Problems::default();
        match self.prepare_with(scenario, seed, &mut problems) {
            Some(prepared) if !problems.has_errors() => Ok(prepared),
            prepared => Err(self.failure(prepared.map(|(content, _)| content), problems)),
        }
    }

    /// As much of [`Self::prepare`] as there is, even with problems.
    pub(crate) fn prepare_with(
        &self,
        scenario: &Scenario,
        seed: Option<u64>,
        problems: &mut Problems,
    ) -> Option<(Arc<Content>, Setup)> {
        let content = scenario.content(self, problems)?;
        let setup = Setup::read(scenario, &content, seed, problems);
        Some((content, setup))
    }

    /// Completes a report of YAML problems with those of the scripts.
    pub(crate) fn failure(&self, content: Option<Arc<Content>>, mut problems: Problems) -> Error {
        let Some(content) = content else { return problems.into() };
        self.check_scripts(&content, &mut problems);
        self.without_echoes(problems, &content.packs).into()
    }

    pub(crate) fn content(
        &self,
        ruleset: &str,
        extra: &[Name],
        problems: &mut Problems,
    ) -> Result<Arc<Content>, String> {
        let mut resolved = self.resolved.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let selection = (self.library.ruleset_name(ruleset)?, extra.to_vec());
        if !resolved.contains_key(&selection) {
            let mut found = Problems::default();
            let content = self.library.resolve(ruleset, extra, &mut found)?;
            resolved.insert(selection.clone(), (Arc::new(content), found));
        }
        let (content, found) = &resolved[&selection];
        problems.extend(found.clone().into_sorted());
        Ok(content.clone())
    }

    /// Loads every ruleset, and every pack that is in none.
    pub(crate) fn check_packs(&self) -> Problems {
        let (mut all, mut covered) = (Problems::default(), Vec::new());
        all.extend(self.library.problems(None));
        let mut check = |content: Arc<Content>, mut problems: Problems, covered: &mut Vec<Name>| {
            if !problems.has_errors() {
                problems.extend(script::stats_beyond_limits(&content));
            }
            self.check_scripts(&content, &mut problems);
            all.extend(self.without_echoes(problems, &content.packs).into_sorted());
            covered.extend(content.packs.iter().cloned());
        };
        for ruleset in self.library.ruleset_names() {
            let mut problems = Problems::default();
            if let Ok(content) = self.content(&ruleset, &[], &mut problems) {
                check(content, problems, &mut covered);
            }
        }
        for pack in self.library.packs.keys().filter(|pack| !covered.contains(pack)).collect::<Vec<_>>() {
            for ruleset in self.library.rulesets_patched_by(pack) {
                let mut problems = Problems::default();
                if let Ok(content) = self.content(&ruleset, std::slice::from_ref(pack), &mut problems) {
                    check(content, problems, &mut covered);
                }
            }
            let mut problems = Problems::default();
            let content = self.library.resolve_packs(self.library.with_patched(pack), Name::default(), &mut problems);
            check(Arc::new(content), problems, &mut covered);
        }
        all
    }

    fn check_scripts(&self, content: &Arc<Content>, problems: &mut Problems) {
        let failure = Vm::new(content.clone(), problems).err();
        problems.extend(failure);
    }

    /// Drops the complaints about unknown names that a file with a syntax error seems to define.
    fn without_echoes(&self, problems: Problems, packs: &[Name]) -> Problems {
        let unparsed = self.library.unparsed_text(packs);
        let is_echo = |problem: &Problem| {
            let name = problem.message.split('`').nth(1).and_then(|name| name.rsplit('.').next());
            let name =
                name.filter(|_| problem.message.starts_with("unknown ")).map(|it| it.trim_start_matches("on_any_"));
            name.is_some_and(|name| unparsed.iter().any(|text| text.contains(name)))
        };
        let mut kept = Problems::default();
        kept.extend(problems.into_sorted().into_iter().filter(|problem| !is_echo(problem)));
        kept
    }
}
