//! A designer's packs, and starting fights on them.

mod check;
mod scenarios;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{Error, Scenario, Session, Setup};
use crate::content::{Content, Library, Problems, Sources};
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
        Self { library: library_of(sources, None), root, resolved: Mutex::default() }
    }

    /// The same project, with its files as they are now.
    #[cfg(feature = "window")]
    pub(crate) fn with_sources(&self, sources: Sources) -> Self {
        Self { library: library_of(sources, Some(&self.library)), root: self.root.clone(), resolved: Mutex::default() }
    }

    /// Starts a fight, with the scenario's own seed unless another is given. Its steps are not played.
    pub fn start(&self, scenario: &Scenario, seed: Option<u64>) -> Result<Session, Error> {
        let (content, setup) = self.prepare(scenario, seed)?;
        Session::start(content, &setup, true)
    }

    /// Has a fight go on under this project's content. Gives the definitions that no longer exist, whose
    /// instances have been removed. On an error the fight stays as it was.
    pub fn reload(&self, scenario: &Scenario, session: &mut Session) -> Result<Vec<String>, Error> {
        let (content, setup) = self.prepare(scenario, None)?;
        let gone = session.swap_content(content, &session.snapshot())?;
        session.set_setup(Some(setup.into()));
        Ok(gone)
    }

    /// The content and the set-up of a scenario, or all that is wrong with either.
    pub(crate) fn prepare(&self, scenario: &Scenario, seed: Option<u64>) -> Result<(Arc<Content>, Setup), Error> {
        self.prepare_and_warn(scenario, seed).map(|(content, setup, _)| (content, setup))
    }

    /// The same, with the warnings about them.
    pub(crate) fn prepare_and_warn(
        &self,
        scenario: &Scenario,
        seed: Option<u64>,
    ) -> Result<(Arc<Content>, Setup, Problems), Error> {
        let mut problems = Problems::default();
        match self.prepare_with(scenario, seed, &mut problems) {
            Some((content, setup)) if !problems.has_errors() => Ok((content, setup, problems)),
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
        #[cfg(feature = "import")]
        if let Some(map) = &scenario.tiled {
            problems.extend(map.problems.iter().cloned());
            scenario.imported.as_ref()?;
        }
        let content = scenario.content(self, problems)?;
        let setup = Setup::read(scenario, &content, seed, problems);
        Some((content, setup))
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
}

fn library_of(sources: Sources, earlier: Option<&Library>) -> Library {
    let library = Library::new(sources, earlier);
    #[cfg(feature = "import")]
    let library = crate::import::with_sheets(library);
    library
}
