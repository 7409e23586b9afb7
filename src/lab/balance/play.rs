//! Playing one fight, and reading it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tally::{DURATION, ERROR, Reading, STALEMATE};
use crate::content::{Content, Unit};
use crate::lab::{Playback, Step};
use crate::session::{Error, Project, Scenario, Session, Setup, Until};
use crate::world::{Measure, Name, Tick, Value, World};

/// A scenario that is ready to be played on any seed.
pub struct Trial {
    pub content: Arc<Content>,
    pub setup: Setup,
    steps: Vec<Step>,
    pub metrics: Vec<Metric>,
}

pub struct Metric {
    pub id: Name,
    pub unit: Unit,
    of: Name,
    summary: Name,
}

impl Trial {
    pub fn new(project: &Project, scenario: &Scenario, seed: Option<u64>) -> Result<Self, Error> {
        let (content, setup, steps) = Step::prepare(project, scenario, seed)?;
        let declared = content.definitions.values().filter(|it| it.is_kind("metric") && !it.is_abstract);
        let metrics = declared.map(|it| {
            let text = |field| it.params.get(field).and_then(Value::as_text).cloned();
            let unit = match text("unit").as_deref() {
                Some("percent") => Unit::Percent,
                Some("duration") => Unit::Duration,
                _ => Unit::Plain,
            };
            let (of, summary) = (text("of").unwrap_or(it.id.clone()), text("summary").unwrap_or_default());
            Metric { id: it.id.clone(), unit, of, summary }
        });
        Ok(Self { metrics: metrics.collect(), content, setup, steps })
    }

    pub fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    fn read(&self, world: &World, reading: &mut Reading) {
        reading.outcome = world.outcome.as_deref().unwrap_or(STALEMATE).into();
        reading.means.extend(world.outcome.as_ref().map(|_| (DURATION.into(), world.clock.now as f64)));
        let (seconds, measures) = (world.clock.now as f64 / 1000.0, &world.metrics.parts);
        for Metric { id, of, summary, .. } in &self.metrics {
            let Some(measure) = measures.get(of) else { continue };
            match &**summary {
                "mean" => spread(id, measure, usize::MAX, &|it| it.total / it.count.max(1) as f64, &mut reading.means),
                "total" => spread(id, measure, usize::MAX, &|it| it.total, &mut reading.totals),
                // A fight that is over at once is taken to have lasted a second.
                _ => spread(id, measure, 1, &|it| it.total / seconds.max(1.0), &mut reading.totals),
            }
        }
        for (name, measure) in measures.iter().filter(|(name, _)| !self.metrics.iter().any(|it| it.of == **name)) {
            spread(name, measure, usize::MAX, &|it| it.total, &mut reading.totals);
        }
    }
}

/// A figure for a measure, and one for each of its parts down to `depth`.
fn spread(
    name: &str,
    measure: &Measure,
    depth: usize,
    figure: &dyn Fn(&Measure) -> f64,
    out: &mut BTreeMap<String, f64>,
) {
    out.insert(name.into(), figure(measure));
    for (part, measure) in measure.parts.iter().filter(|_| depth > 0) {
        spread(&format!("{name}/{part}"), measure, depth - 1, figure, out);
    }
}

/// A VM that plays one fight after another.
pub struct Player<'s> {
    session: Session,
    /// The world at the start of the last trial, if the seed had no part in it.
    opening: Option<World>,
    last: Option<&'s Trial>,
}

impl<'s> Player<'s> {
    pub fn new(trial: &Trial) -> Result<Self, Error> {
        let session = Session::empty(trial.content.clone(), false)?;
        session.vm.find_leak();
        Ok(Self { session, opening: None, last: None })
    }

    pub fn can_play(&self, trial: &Trial) -> bool {
        Arc::ptr_eq(self.session.content(), &trial.content)
    }

    /// State that is kept in Lua would make each result depend on the fights before it.
    pub fn check_for_leaks(&self) -> Result<(), Error> {
        self.session.vm.find_leak().map_or(Ok(()), |problem| Err(Error::Script(problem)))
    }

    /// An error means that the study cannot go on; a script's failure is only a result.
    pub fn play(&mut self, trial: &'s Trial, seed: u64, limit: Tick, is_watched: bool) -> Result<Reading, Error> {
        let last = self.last.replace(trial);
        if last.is_some_and(|last| !std::ptr::eq(last, trial)) {
            self.opening = None;
            self.session.call::<()>("restart_watch", ())?;
        }
        let mut reading = Reading { seed, ..Reading::default() };
        match self.fight(trial, seed, limit, is_watched, &mut reading.actions) {
            Ok(()) => trial.read(&self.session.world(), &mut reading),
            Err(error) => (reading.outcome, reading.failure) = (ERROR.into(), error.into_problems().pop()),
        }
        // At once too, as a later fight might happen to put it back.
        if last.is_none() {
            self.check_for_leaks()?;
        }
        Ok(reading)
    }

    /// Whether each watched attachment has fired in its fights of the last trial.
    pub fn fired(&self) -> Result<BTreeMap<String, bool>, Error> {
        self.session.call("end_watch", ())
    }

    fn fight(
        &mut self,
        trial: &'s Trial,
        seed: u64,
        limit: Tick,
        is_watched: bool,
        actions: &mut u64,
    ) -> Result<(), Error> {
        let session = &mut self.session;
        if let Some(opening) = &self.opening {
            let mut world = opening.clone();
            world.random.seed = seed;
            session.vm.restore(world);
            (session.history, session.player) = (Vec::new(), None);
        } else {
            // Unwatched, or what fires as a fight is set up would count in some runs only.
            session.call::<()>("pause_watch", ())?;
            session.begin(&trial.setup, seed)?;
            self.opening = Some(session.world().clone()).filter(|world| world.random.is_untouched());
        }
        if is_watched {
            session.call::<()>("watch_for_effects", ())?;
        }
        let (before, mut playback): (u64, _) = (session.call("commands_accepted", ())?, Playback::default());
        trial.steps.iter().enumerate().try_for_each(|(index, step)| step.play(index, session, &mut playback))?;
        session.advance(Until::Outcome(limit), None)?;
        *actions = session.call::<u64>("commands_accepted", ())? - before;
        Ok(())
    }
}
