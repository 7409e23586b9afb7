//! What `launch` asks for, and playing it once to record it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use crate::content::{Content, Problem, Problems};
use crate::debugger::{Act, Bookmark, Stretch};
use crate::session::{Error, Input, Project, Scenario, Session, Setting, Setup, Until};
use crate::study::DEFAULT_LIMIT;
use crate::testing::{Playback, Step};

/// From the command line.
pub struct Defaults {
    pub seed: Option<u64>,
    pub settings: Vec<Setting>,
}

/// The fields of a `launch` request.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Arguments {
    pub root: Option<PathBuf>,
    scenario: Option<String>,
    seed: Option<u64>,
    pub stop_on_entry: bool,
    pub step_through_core: bool,
}

/// One scenario, checked and ready to play.
pub struct Plan {
    pub name: String,
    pub content: Arc<Content>,
    setup: Arc<Setup>,
    steps: Vec<Arc<Step>>,
}

/// How a scenario went.
#[derive(Default)]
pub struct Recording {
    pub stretches: Vec<Stretch>,
    /// Each line of the log, with its index in the trace.
    pub log: Vec<(usize, String)>,
    pub problems: Vec<Problem>,
}

impl Arguments {
    /// A file that holds several scenarios gives them all, unless one is named as in `duel.yaml#2`.
    pub fn plans(&self, root: &Path, defaults: &Defaults) -> Result<Vec<Plan>, Error> {
        let missing = || Error::Unknown("`launch` needs a `scenario`; name a scenario or a test's file".into());
        let (name, project) = (self.scenario.as_deref().ok_or_else(missing)?, Project::open(root));
        if name.ends_with(".lua") {
            return Err(Error::Unknown(format!("{name} is a script; start from a scenario or a test that runs it")));
        }
        let first = project.scenario(name)?;
        let all = first.file().filter(|_| name.ends_with(".yaml") || name.ends_with(".yml"));
        let all = all
            .map(|file| project.read_scenarios(file, &mut Problems::default()))
            .unwrap_or_else(|| vec![first.clone()]);
        let plan = |scenario: Scenario| {
            let scenario = scenario.with(&defaults.settings)?;
            let (content, setup, steps) = Step::prepare(&project, &scenario, self.seed.or(defaults.seed))?;
            // A script that does not load has no moment to stop at.
            Session::empty(content.clone(), false)?;
            let steps = steps.into_iter().map(Arc::new).collect();
            Ok(Plan { name: scenario.name, content, setup: Arc::new(setup), steps })
        };
        all.into_iter().map(plan).collect()
    }
}

impl Plan {
    /// Plays its steps as `pell test` does or, if it has none, plays to an outcome as `pell run` does.
    pub fn record(&self) -> Result<Recording, Error> {
        let mut session = Session::empty(self.content.clone(), true)?;
        session.keep_whole_log();
        let mut recording = Recording::default();
        recording.stretches.push(Stretch::opening(self.setup.clone(), self.setup.seed()));
        let played = session.begin(&self.setup, self.setup.seed());
        let played = played.and_then(|()| self.play(&mut session, &mut recording));
        recording.problems.extend(played.err().map(Error::into_problems).unwrap_or_default());
        recording.log = session.trace().messages().map(|(index, entry)| (index, entry.text.clone())).collect();
        Ok(recording)
    }

    fn play(&self, session: &mut Session, recording: &mut Recording) -> Result<(), Error> {
        if self.steps.is_empty() {
            return recording.add(session, |session| session.advance(Until::Outcome(DEFAULT_LIMIT), None));
        }
        let first_actor = self.setup.placements.first().and_then(|it| session.labelled(&it.label));
        for (index, step) in self.steps.iter().cloned().enumerate() {
            // A refusal is made an error here, so that the `check` which gave it is in the recording.
            let played = recording.add(session, move |session| {
                let mut playback = Playback::default();
                step.play(index, session, &mut playback)?;
                let went_well = playback.failures.is_empty() && playback.refused.is_empty();
                if went_well { Ok(()) } else { Err(Error::Content(playback.failures)) }
            });
            if !matches!(&played, Err(Error::Content(failures)) if failures.is_empty()) {
                played?;
            }
            recording.add(session, move |session| session.view(session.player().or(first_actor)).map(drop))?;
        }
        Ok(())
    }
}

impl Recording {
    /// Does something. What fails is undone and so is in no history, and is recorded as an act of its own.
    fn add(
        &mut self,
        session: &mut Session,
        act: impl Fn(&mut Session) -> Result<(), Error> + Send + Sync + 'static,
    ) -> Result<(), Error> {
        let start = Bookmark::of(session);
        let (result, end) = (act(session), Bookmark::of(session));
        let whole = |from| Stretch::new(from, vec![Act::Other(Arc::new(act))]);
        let is_time = |input: &Input| matches!(input, Input::Advance { .. });
        match &result {
            Ok(()) => self.stretches.push(Stretch::between(&start, &end, &session.history)),
            Err(_) if start.inputs_until(&end, &session.history).iter().all(is_time) => {
                self.stretches.extend([Stretch::between(&start, &end, &session.history), whole(&end)]);
            }
            Err(_) => self.stretches.push(whole(&start)),
        }
        result
    }
}
