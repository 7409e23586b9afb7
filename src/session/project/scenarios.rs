//! Finding a scenario by its name or its path.

use std::path::PathBuf;
use std::sync::Arc;

use super::Project;
use crate::content::{File, Problem, Problems, unknown};
use crate::session::{Error, Scenario};

impl Project {
    /// The scenarios in the packs' `scenarios/` folders that can be read.
    pub fn scenarios(&self) -> Vec<Scenario> {
        self.scenario_files().flat_map(|file| self.read_scenarios(file, &mut Problems::default())).collect()
    }

    /// The same, only to list them: their Tiled maps are not read.
    #[cfg(feature = "protocol")]
    pub(crate) fn listed_scenarios(&self) -> Vec<Scenario> {
        self.scenario_files().flat_map(|file| Scenario::read_all(file, &mut Problems::default())).collect()
    }

    /// One for each document of the file. What is wrong with a Tiled map is reported when its fight is started.
    pub(crate) fn read_scenarios(&self, file: &Arc<File>, problems: &mut Problems) -> Vec<Scenario> {
        let scenarios = Scenario::read_all(file, problems).into_iter();
        #[cfg(feature = "import")]
        let scenarios = scenarios.map(|mut scenario| {
            scenario.tiled = self.tiled_map_of(&scenario);
            if let Some(fields) = scenario.tiled.clone().as_ref().and_then(|it| it.fields.as_ref()) {
                scenario.take_up(fields, crate::import::to_json(fields).to_string().into());
            }
            scenario
        });
        scenarios.collect()
    }

    #[cfg(feature = "import")]
    pub(crate) fn tiled_map_of(&self, scenario: &Scenario) -> Option<Arc<crate::import::TiledMap>> {
        let path = &scenario.file()?.path;
        let in_pack = self.root.as_ref().filter(|_| self.library.sources.files.contains_key(path));
        let place = || in_pack.map(|root| root.join(path)).or_else(|| self.path_on_disk(path));
        crate::import::TiledMap::of(&scenario.node, place, self.root.as_deref()).map(Arc::new)
    }

    /// Finds a scenario by path, or by its name in a pack: `arena` or `weapons/arena`. `#2` at the end picks the
    /// second of a file's documents.
    pub fn scenario(&self, name: &str) -> Result<Scenario, Error> {
        let (name, number) = Scenario::split_id(name);
        let (file, mut problems) = (self.scenario_file(name)?, Problems::default());
        let all = self.read_scenarios(&file, &mut problems);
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

    /// The ruleset that `--ruleset` names, or else that of the default scenario.
    #[cfg(feature = "cli")]
    pub(crate) fn ruleset_or_default(&self, named: Option<&str>) -> Result<crate::world::Name, Error> {
        let default = || {
            let scenario = self.default_scenario()?;
            let name = scenario.node.get("ruleset").and_then(|node| node.get("is").unwrap_or(node).scalar_text());
            name.ok_or_else(|| Error::Refused("name a ruleset with --ruleset".into()))
        };
        named.map_or_else(default, |name| self.library.ruleset_name(name).map_err(Error::Refused))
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
