//! Playing one fight, and reading it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Unattended;
use super::tally::{DURATION, ERROR, Reading, STALEMATE};
use crate::content::Unit;
use crate::session::{Error, Project, Scenario, Session, Until};
use crate::testing::{Playback, Step};
use crate::world::{EntityId, Measure, Name, Tick, Value, World};

/// A fight, and what to measure in it.
pub struct Trial {
    pub fight: Unattended,
    pub metrics: Vec<Metric>,
    /// Its steps expect something of the log, which is otherwise not kept.
    reads_log: bool,
}

pub struct Metric {
    pub id: Name,
    pub unit: Unit,
    of: Name,
    summary: Name,
}

impl Trial {
    pub fn new(project: &Project, scenario: &Scenario, seed: Option<u64>) -> Result<Self, Error> {
        let fight = Unattended::new(project, scenario, seed)?;
        let declared = fight.content.definitions.values().filter(|it| it.is_kind("metric") && !it.is_abstract);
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
        Ok(Self { metrics: metrics.collect(), reads_log: fight.steps.iter().any(Step::reads_log), fight })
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
pub struct FightRunner {
    session: Session,
    /// The world at the start of the last trial, if the seed had no part in it.
    opening: Option<World>,
    last: Option<Arc<Trial>>,
    stop: Arc<AtomicBool>,
}

impl FightRunner {
    /// Setting `stop` abandons the fight that is being played.
    pub fn new(trial: &Trial, stop: &Arc<AtomicBool>) -> Result<Self, Error> {
        let session = Session::empty(trial.fight.content.clone(), false)?;
        session.vm.find_leak();
        Ok(Self { session, opening: None, last: None, stop: stop.clone() })
    }

    pub fn can_play(&self, trial: &Trial) -> bool {
        Arc::ptr_eq(self.session.content(), &trial.fight.content)
    }

    /// State that is kept in Lua would make each result depend on the fights before it.
    pub fn check_for_leaks(&self) -> Result<(), Error> {
        self.session.vm.find_leak().map_or(Ok(()), |problem| Err(Error::Script(problem)))
    }

    /// Gives nothing if it was stopped. An error means that the study cannot go on; a failed fight is only a result.
    pub fn play(
        &mut self,
        trial: &Arc<Trial>,
        seed: u64,
        limit: Tick,
        is_watched: bool,
    ) -> Result<Option<Reading>, Error> {
        let last = self.last.replace(trial.clone());
        if last.as_ref().is_some_and(|last| !Arc::ptr_eq(last, trial)) {
            self.opening = None;
            self.session.call::<()>("restart_watch", ())?;
        }
        let mut reading = Reading { seed, ..Reading::default() };
        self.session.vm.set_interrupt(Some(self.stop.clone()));
        let fought = self.fight(trial, limit, is_watched, &mut reading);
        self.session.vm.set_interrupt(None);
        match fought {
            Ok(()) => trial.read(&self.session.world(), &mut reading),
            Err(_) if self.stop.load(Ordering::Relaxed) => return Ok(None),
            Err(error) => (reading.outcome, reading.failure) = (ERROR.into(), error.into_problems().into_iter().next()),
        }
        // At once too, as a later fight might happen to put it back.
        if last.is_none() {
            self.check_for_leaks()?;
        }
        Ok(Some(reading))
    }

    /// Whether each watched attachment has fired in its fights of the last trial.
    pub fn fired(&self) -> Result<BTreeMap<String, bool>, Error> {
        self.session.call("end_watch", ())
    }

    fn fight(&mut self, trial: &Trial, limit: Tick, is_watched: bool, reading: &mut Reading) -> Result<(), Error> {
        let (session, seed) = (&mut self.session, reading.seed);
        if trial.reads_log {
            session.keep_whole_log();
            self.opening = None;
        }
        session.vm.trace().borrow_mut().truncate(0);
        if let Some(opening) = &self.opening {
            let mut world = opening.clone();
            world.random.seed = seed;
            session.vm.restore(world);
            (session.history, session.player) = (Vec::new(), None);
        } else {
            // Unwatched, or what fires as a fight is set up would count in some runs only.
            session.call::<()>("pause_watch", ())?;
            session.begin(&trial.fight.setup, seed)?;
            self.opening = Some(session.world().clone()).filter(|world| world.random.is_untouched());
        }
        if is_watched {
            session.call::<()>("watch_for_effects", ())?;
        }
        let before: u64 = session.call("commands_accepted", ())?;
        session.call::<()>("take_givers", ())?;
        let mut actors = labelled_actors(session);
        trial.fight.play_steps(session, &mut Playback { keeps_its_vm: true, ..Playback::default() })?;
        if !trial.fight.steps.is_empty() {
            actors.extend(labelled_actors(session));
        }
        session.advance(Until::Outcome(limit), None)?;
        reading.actions = session.call::<u64>("commands_accepted", ())? - before;

        let givers: Vec<EntityId> = session.call("take_givers", ())?;
        for (name, id) in actors.into_iter().chain(waiting_actors(session)) {
            *reading.acted.entry(name).or_default() |= givers.contains(&id);
        }
        Ok(())
    }
}

fn labelled_actors(session: &Session) -> Vec<(Name, EntityId)> {
    let world = session.world();
    let actors = world.labels.iter().filter(|(_, id)| session.next_turn(**id).is_some());
    actors.map(|(label, id)| (label.clone(), *id)).collect()
}

/// Those that a script has spawned without a brain, and that so wait for orders.
fn waiting_actors(session: &Session) -> Vec<(Name, EntityId)> {
    let world = session.world();
    let waiting = world.clock.ready.iter().filter(|id| !session.has_brain(**id));
    let unlabelled = waiting.filter_map(|id| Some((world.get(*id).ok().filter(|it| it.label.is_none())?, *id)));
    unlabelled.map(|(entity, id)| (session.content().name_of(entity), id)).collect()
}
