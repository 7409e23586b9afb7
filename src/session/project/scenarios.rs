//! Finding a scenario by its name or its path.

use std::path::PathBuf;
use std::sync::Arc;

use super::Project;
use crate::content::{File, Problem, Problems, unknown};
use crate::session::{Error, Scenario};

impl Project {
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
}
