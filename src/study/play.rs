//! Playing one fight, and reading it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Unattended;
use super::tally::{Chance, DURATION, ERROR, Reading, STALEMATE};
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

    /// Adds the referee's figures for one actor to those of its group, unless a pack has a metric of the same name.
    fn read_actor(&self, group: &str, figures: &Value, world: &World, reading: &mut Reading) {
        let is_free =
            |name: &Name| !(world.metrics.parts.contains_key(name) || self.metrics.iter().any(|it| it.id == *name));
        for (name, value) in figures.fields().filter(|(name, _)| is_free(name)) {
            for path in [name.to_string(), format!("{name}/{group}")] {
                *reading.totals.entry(path).or_default() += value.as_number().unwrap_or_default();
            }
        }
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
    last: Option<Arc<Trial>>,
    stop: Arc<AtomicBool>,
}

impl FightRunner {
    /// Setting `stop` abandons the fight that is being played.
    pub fn new(trial: &Trial, stop: &Arc<AtomicBool>) -> Result<Self, Error> {
        let mut session = Session::empty(trial.fight.content.clone(), false)?;
        session.note_locals(false);
        session.find_leak();
        Ok(Self { session, last: None, stop: stop.clone() })
    }

    pub fn can_play(&self, trial: &Trial) -> bool {
        Arc::ptr_eq(self.session.content(), &trial.fight.content)
    }

    /// State that is kept in Lua would make each result depend on the fights before it.
    pub fn check_for_leaks(&self) -> Result<(), Error> {
        self.session.find_leak().map_or(Ok(()), |problem| Err(Error::Script(problem)))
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
        let is_new = last.as_ref().is_none_or(|last| !Arc::ptr_eq(last, trial));
        if is_new {
            self.session.take_fired(true)?;
            self.session.take_chances(true)?;
        }
        let mut reading = Reading { seed, ..Reading::default() };
        self.session.set_interrupt(Some(self.stop.clone()));
        let mut fought = self.fight(trial, is_new, limit, is_watched, &mut reading);
        // Noting locals is paid for only once a script has failed.
        if matches!(fought, Err(Error::Script(_))) && !self.session.note_locals(true) {
            fought = self.fight(trial, is_new, limit, is_watched, &mut reading);
        }
        self.session.set_interrupt(None);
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
    pub fn fired(&mut self) -> Result<BTreeMap<String, bool>, Error> {
        self.session.take_fired(false)
    }

    /// The actions that hand-written brains could have used in those fights.
    pub fn chances(&mut self) -> Result<BTreeMap<String, Chance>, Error> {
        let chances = self.session.take_chances(false)?;
        let read = |(title, it): (&Name, &Value)| {
            let better = self.session.content().shortest_name(it.text_in("better")).to_string();
            let (brain, setting) = (it.text_in("brain").into(), format!("{}={better}", it.text_in("target")));
            (title.to_string(), Chance { is_missed: it.is_true("is_missed"), brain, better, setting })
        };
        Ok(chances.fields().map(read).collect())
    }

    fn fight(
        &mut self,
        trial: &Trial,
        is_new: bool,
        limit: Tick,
        is_watched: bool,
        reading: &mut Reading,
    ) -> Result<(), Error> {
        let session = &mut self.session;
        if is_new && trial.reads_log {
            session.keep_whole_log();
        }
        // Unwatched, or what fires as a fight is set up would count in some runs only.
        session.watch_for_effects(false)?;
        if is_new {
            session.trace_mut().truncate(0);
            session.begin(&trial.fight.setup, reading.seed)?
        } else {
            session.restart(reading.seed)?
        }
        if is_watched {
            session.watch_for_effects(true)?;
        }
        session.take_command_counts()?;
        let mut actors = labelled_actors(session);
        let cast: Vec<_> = trial.fight.setup.placements.iter().map(|it| session.labelled(&it.label)).collect();
        trial.fight.play_steps(session, &mut Playback { keeps_its_vm: true, ..Playback::default() })?;
        if !trial.fight.steps.is_empty() {
            actors.extend(labelled_actors(session));
        }
        session.advance(Until::Outcome(limit), None)?;
        let counts = session.take_command_counts()?;
        reading.actions = counts.values().sum();
        let ids: BTreeSet<_> = actors.iter().map(|(_, id)| *id).collect();
        for (placement, id) in trial.fight.setup.placements.iter().zip(cast) {
            if id.is_some_and(|id| ids.contains(&id)) {
                trial.read_actor(&placement.group, &session.ask_referee("figures", id)?, &session.world(), reading);
            }
        }
        for (name, id) in actors.into_iter().chain(waiting_actors(session)) {
            *reading.acted.entry(name).or_default() |= counts.contains_key(&id);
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
