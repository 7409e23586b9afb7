//! A fight as a scenario test.

use std::collections::BTreeMap;

use super::{Fight, Workbench};
use crate::session::{Error, Project, write_atomically};
use crate::testing::transcript::{draft, expectation, opening, play, steps};

impl Workbench {
    /// Writes the fight so far under `tests/pinned/`, expecting what its commands lead to under the content as it
    /// is now. Tuned numbers that are not yet saved go under `with`. Gives the file's path, and the number of steps
    /// left out because they are no longer allowed.
    pub fn pin(&self) -> Result<(String, usize), Error> {
        let Fight { scenario, session, .. } =
            self.fight.as_ref().ok_or_else(|| Error::Refused("no fight is running".into()))?;
        let stem =
            scenario.file().and_then(|file| std::path::Path::new(&file.path).file_stem()?.to_str()).unwrap_or("fight");
        let mut paths = (1..).map(|number| format!("tests/pinned/{stem}_{number}.yaml"));
        let path = paths.find(|path| !self.root.join(path).exists()).unwrap_or_default();

        let (name, seed) = (format!("{}, pinned", scenario.name), session.world().random.seed);
        let (mut steps, tuned) = (steps(session), self.tuning.as_settings(session.content()));
        let as_played = draft(&opening(scenario, &name, seed, BTreeMap::new()), &steps);
        let (replay, allowed) = play(&self.project, &path, &as_played)?;
        let left_out = steps.drain(allowed.min(steps.len())..).count();
        steps.push(expectation(&replay));

        let text = draft(&opening(scenario, &name, seed, tuned), &steps);
        // `pell test` sees the files as they are on disk.
        let passes = || play(&Project::open(&self.root), &path, &text).is_ok_and(|(_, it)| it == steps.len());
        if self.tuning.len() > 0 && !passes() {
            let reason = "it depends on tuned numbers that a test cannot hold; choose Save to files first";
            return Err(Error::Refused(reason.into()));
        }
        write_atomically(&self.root.join(&path), text.as_bytes())
            .map_err(|error| Error::Refused(format!("cannot write {path}: {error}")))?;
        Ok((path, left_out))
    }
}
