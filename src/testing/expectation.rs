//! What an `expect` step can ask of a fight.

use super::probe::{Probe, cell_set};
use crate::content::{Content, Data, MapEntry, Message, Node, Origin, Problem, Problems, Type, Unit, unknown};
use crate::session::Session;
use crate::world::{EntityId, Name, Value};

const OF_THE_FIGHT: [&str; 11] =
    ["tick", "outcome", "question", "log", "not_log", "board", "metrics", "count", "terrain", "overlays", "world"];
const OF_AN_ENTITY: [&str; 15] = [
    "at",
    "has",
    "lacks",
    "next_turn",
    "state",
    "params",
    "timers",
    "meters",
    "badges",
    "not_badges",
    "actions",
    "not_actions",
    "sees",
    "not_sees",
    "controller",
];
const TOLERANCE: f64 = 1e-6;

pub struct Expectation {
    origin: Origin,
    /// An actor's label or `world`, then the attachments to go down through. Empty for the fight as a whole.
    subject: Vec<Name>,
    probe: Probe,
    wanted: Wanted,
}

enum Wanted {
    Exactly(Value),
    Between(f64, f64, Unit),
    /// A value of no declared type, as it was written.
    Written(Node),
}

struct Reader<'a> {
    content: &'a Content,
    problems: &'a mut Problems,
    found: Vec<Expectation>,
}

impl Expectation {
    pub fn read_all(node: &Node, labels: &[Name], content: &Content, problems: &mut Problems) -> Vec<Self> {
        if node.entries_or_none().is_empty() {
            node.origin.report(problems, "this expects nothing; write as in `expect: {H: {at: [2, 1]}}`");
        }
        let mut reader = Reader { content, problems, found: Vec::new() };
        for entry in node.entries_or_none() {
            let node = &entry.value;
            match &*entry.name {
                label if label == "world" || label.starts_with(['#', '@']) || labels.contains(&entry.name) => {
                    reader.entity(&[label.into()], node)
                }
                "tick" => reader.ticks(&[], Probe::Tick, node),
                "outcome" => reader.exactly(&[], Probe::Outcome, &Type::Text, node),
                "question" => reader.exactly(&[], Probe::Question, &Type::Text, node),
                "board" => {
                    let rows = node
                        .text()
                        .map(|text| text.trim().lines().map(|row| format!("{}\n", row.trim())).collect::<String>());
                    reader.add(&[], Probe::Board, node, rows.map(|rows| Wanted::Exactly(Value::text(&rows))));
                }
                "log" | "not_log" => {
                    reader.each_name(&[], node, &*entry.name == "log", |text| Ok(Probe::LogHolds(text)))
                }
                "metrics" => {
                    for it in node.entries(reader.problems) {
                        reader.add(&[], Probe::Metric(it.name.clone()), &it.value, range(&it.value, Unit::Plain));
                    }
                }
                "count" | "terrain" | "overlays" => {
                    node.entries(reader.problems).iter().for_each(|it| reader.on_the_board(&entry.name, it))
                }
                other => entry.origin.report(
                    reader.problems,
                    unknown("actor", other, labels.iter().map(|it| &**it).chain(OF_THE_FIGHT)),
                ),
            }
        }
        reader.found
    }

    pub fn reads_log(&self) -> bool {
        matches!(self.probe, Probe::LogHolds(_))
    }

    pub fn failure(&self, session: &Session) -> Option<Problem> {
        let what = self.subject.iter().map(Name::to_string).chain([self.probe.name()]).collect::<Vec<_>>().join(" ");
        let found = match self.subject(session).and_then(|id| self.probe.read(session, id)) {
            Ok(found) => found,
            Err(reason) => return Some(self.origin.problem(format!("cannot tell {what}: {reason}"))),
        };
        let (is_met, wanted, found) = match (&self.wanted, &self.probe) {
            (Wanted::Between(min, max, unit), _) => {
                let is_met = found.as_number().is_some_and(|it| it >= min - TOLERANCE && it <= max + TOLERANCE);
                let wanted = match (min.is_finite(), max.is_finite()) {
                    _ if min == max => unit.show(*min),
                    (true, true) => format!("{} to {}", unit.show(*min), unit.show(*max)),
                    (true, false) => format!("at least {}", unit.show(*min)),
                    (false, _) => format!("at most {}", unit.show(*max)),
                };
                (is_met, wanted, found.as_number().map_or_else(|| found.to_string(), |it| unit.show(it)))
            }
            (Wanted::Exactly(wanted), Probe::Board) => {
                let flat = |board: &Value| board.to_string().trim().replace('\n', " / ");
                (*wanted == found, flat(wanted), flat(&found))
            }
            (Wanted::Exactly(wanted), _) => {
                let (wanted, found) = (wanted.to_string(), found.to_string());
                (wanted == found, wanted, found)
            }
            (Wanted::Written(node), _) => {
                let found = with_labels(found, session);
                let (wanted, found) = (read_like(&found, node, session.content()).to_string(), found.to_string());
                (wanted == found, wanted, found)
            }
        };
        (!is_met).then(|| self.origin.problem(format!("{what}: expected {wanted}, found {found}")))
    }

    fn subject(&self, session: &Session) -> Result<EntityId, String> {
        let Some((label, path)) = self.subject.split_first() else { return Ok(EntityId::WORLD) };
        let top = session.entity_named(label)?;
        path.iter().try_fold(top, |host, name| {
            session.attachment_named(host, name).ok_or_else(|| format!("it has no `{name}`"))
        })
    }
}

impl Reader<'_> {
    /// One entry under `count`, `terrain` or `overlays`.
    fn on_the_board(&mut self, heading: &str, MapEntry { name, origin, value }: &MapEntry) {
        let mut cells =
            || value.items().iter().filter_map(|it| it.origin.check(self.problems, it.cell())).collect::<Vec<_>>();
        match heading {
            "overlays" => {
                let wanted = Wanted::Exactly(cell_set(cells()));
                self.add(&[], Probe::Overlay(name.clone()), value, Ok(wanted));
            }
            "terrain" => {
                let cells = cells();
                let terrain = self.content.look_up(name, Some("terrain"), None);
                let Some(terrain) = value.origin.check(self.problems, terrain) else { return };
                for cell in cells {
                    self.add(&[], Probe::Terrain(cell), value, Ok(Wanted::Exactly(Value::Text(terrain.id.clone()))));
                }
            }
            _ => {
                if let Some(name) = origin.check(self.problems, known_name(self.content, name.clone())) {
                    self.add(&[], Probe::Count(name), value, range(value, Unit::Plain));
                }
            }
        }
    }

    fn entity(&mut self, subject: &[Name], node: &Node) {
        let content = self.content;
        if node.entries_or_none().is_empty() {
            node.origin.report(self.problems, "this expects nothing; write as in `{at: [2, 1]}`");
        }
        for entry in node.entries_or_none() {
            let (name, node) = (&entry.name, &entry.value);
            match &**name {
                "at" => self.exactly(subject, Probe::At, &Type::Cell, node),
                "next_turn" => self.ticks(subject, Probe::NextTurn, node),
                "has" | "lacks" => {
                    self.each_name(subject, node, &**name == "has", |it| known_name(content, it).map(Probe::Has))
                }
                "state" | "params" | "timers" => {
                    for it in node.entries(self.problems) {
                        match &**name {
                            "state" => self.written(subject, Probe::State(it.name.clone()), &it.value),
                            "params" => self.written(subject, Probe::Param(it.name.clone()), &it.value),
                            _ => self.ticks(subject, Probe::Timer(it.name.clone()), &it.value),
                        }
                    }
                }
                _ if content.stats.contains_key(name)
                    && node.entries_or_none().iter().all(|it| matches!(&*it.name, "min" | "max")) =>
                {
                    self.add(subject, Probe::Stat(name.clone()), node, range(node, content.stats[name].unit));
                }
                // A project's own stat or definition of one of these names comes first.
                "badges" | "not_badges" if !matches!(node.data, Data::Map(_)) => {
                    self.each_name(subject, node, &**name == "badges", |text| Ok(Probe::Badge(text)))
                }
                "actions" | "not_actions" if !matches!(node.data, Data::Map(_)) => {
                    self.each_name(subject, node, &**name == "actions", |id| {
                        known_action(content, id).map(Probe::Action)
                    })
                }
                "sees" | "not_sees" if !matches!(node.data, Data::Map(_)) => {
                    self.each_name(subject, node, &**name == "sees", |label| Ok(Probe::Sees(label)))
                }
                "controller" if !matches!(node.data, Data::Map(_)) => {
                    self.exactly(subject, Probe::Controller, &Type::Text, node)
                }
                "meters" if content.find(name, None, None).is_err() => {
                    for it in node.entries(self.problems) {
                        let absent = it.value.is_null().then_some(Ok(Wanted::Exactly(Value::Nil)));
                        let wanted = absent.unwrap_or_else(|| range(&it.value, Unit::Plain));
                        self.add(subject, Probe::Meter(it.name.clone()), &it.value, wanted);
                    }
                }
                _ if matches!(node.data, Data::Map(_)) && node.get("min").or(node.get("max")).is_none() => {
                    if let Some(name) = entry.origin.check(self.problems, known_name(content, name.clone())) {
                        self.entity(&[subject, &[name]].concat(), node);
                    }
                }
                _ => entry.origin.report(
                    self.problems,
                    Message::unknown("stat", name, content.stats.keys().map(|it| &**it).chain(OF_AN_ENTITY)),
                ),
            }
        }
    }

    fn add(&mut self, subject: &[Name], probe: Probe, node: &Node, wanted: Result<Wanted, String>) {
        let (origin, subject) = (node.origin.clone(), subject.to_vec());
        self.found.extend(node.origin.check(self.problems, wanted).map(|wanted| Expectation {
            origin,
            subject,
            probe,
            wanted,
        }));
    }

    fn exactly(&mut self, subject: &[Name], probe: Probe, holds: &Type, node: &Node) {
        let wanted = self.content.read_value(holds, node, self.problems);
        self.add(subject, probe, node, Ok(Wanted::Exactly(wanted)));
    }

    fn written(&mut self, subject: &[Name], probe: Probe, node: &Node) {
        self.add(subject, probe, node, Ok(Wanted::Written(node.clone())));
    }

    /// Ticks may be written bare here, as that is how `run` prints them.
    fn ticks(&mut self, subject: &[Name], probe: Probe, node: &Node) {
        let wanted = match node.data {
            Data::Null => Ok(Wanted::Exactly(Value::Nil)),
            _ => range(node, Unit::Duration).or_else(|error| range(node, Unit::Plain).map_err(|_| error)),
        };
        self.add(subject, probe, node, wanted);
    }

    fn each_name(
        &mut self,
        subject: &[Name],
        node: &Node,
        wanted: bool,
        probe: impl Fn(Name) -> Result<Probe, Message>,
    ) {
        for item in node.items() {
            if let Some(probe) = item.origin.check(self.problems, item.text().map_err(Message::from).and_then(&probe)) {
                self.add(subject, probe, item, Ok(Wanted::Exactly(Value::Bool(wanted))));
            }
        }
    }
}

/// A number, or `{min: a, max: b}` with either left out.
fn range(node: &Node, unit: Unit) -> Result<Wanted, String> {
    if let Some(other) = node.entries_or_none().iter().find(|entry| !matches!(&*entry.name, "min" | "max")) {
        return Err(unknown("bound", &other.name, ["min", "max"]));
    }
    match (node.get("min"), node.get("max")) {
        (None, None) => node.measure(unit).map(|exactly| Wanted::Between(exactly, exactly, unit)),
        (min, max) => Ok(Wanted::Between(
            min.map_or(Ok(f64::NEG_INFINITY), |min| min.measure(unit))?,
            max.map_or(Ok(f64::INFINITY), |max| max.measure(unit))?,
            unit,
        )),
    }
}

/// A misspelt name under `lacks` would pass for ever, so it must be one that a definition or a script uses.
fn known_name(content: &Content, name: Name) -> Result<Name, Message> {
    let tags = content.definitions.values().filter_map(|it| it.params.get("tags")).flat_map(Value::items);
    let names: Vec<Name> = content
        .definitions
        .values()
        .flat_map(|it| it.names())
        .chain(tags.filter_map(Value::as_text).cloned())
        .collect();
    let is_in_a_script =
        || content.sources.files.values().any(|file| file.is_script() && file.text.contains(&format!("\"{name}\"")));
    let bare = names.iter().map(|it| &**it).filter(|it| !it.contains('.'));
    if names.contains(&name) || is_in_a_script() {
        Ok(name)
    } else {
        Err(Message::unknown("definition or tag", &name, bare))
    }
}

fn known_action(content: &Content, id: Name) -> Result<Name, Message> {
    let ids = content.definitions.values().filter(|it| it.action.is_some()).map(|it| &*it.id);
    if ids.clone().any(|it| *it == *id) { Ok(id) } else { Err(Message::unknown("action", &id, ids)) }
}

/// Reads a value in the way that suits what was found: `"2s"` is text beside text, and 2000 beside a number.
fn read_like(found: &Value, node: &Node, content: &Content) -> Value {
    match (&node.data, found) {
        (Data::Text(text), Value::Text(_)) => Value::Text(text.clone()),
        (Data::List(items), _) => Value::list(items.iter().enumerate(), |(index, item)| {
            read_like(found.items().get(index).unwrap_or(&Value::Nil), item, content)
        }),
        (Data::Map(entries), _) => Value::map(
            entries
                .iter()
                .filter(|it| !it.value.is_null())
                .map(|it| (it.name.clone(), read_like(found.get(&it.name).unwrap_or(&Value::Nil), &it.value, content))),
        ),
        _ => match content.read_value(&Type::Any, node, &mut Problems::default()) {
            Value::Nil => node.scalar_text().map(Value::Text).unwrap_or_default(),
            value => value,
        },
    }
}

/// A scenario knows entities by their labels.
fn with_labels(value: Value, session: &Session) -> Value {
    match value {
        Value::Entity(id) => {
            session.world().get(id).ok().and_then(|entity| entity.label.clone()).map_or(value, Value::Text)
        }
        Value::List(items) => Value::list(items, |item| with_labels(item, session)),
        other => other,
    }
}
