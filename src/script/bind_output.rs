//! What leaves a trace: rolls, the log, effects, outcomes and drawing requests.

use mlua::{BorrowedStr, Error, Lua, Result};

use super::binder::Binder;
use super::convert::{Finite, Word};
use super::working::Step;
use super::{Change, Detail, Entry, EntryKind, Motion, Shared, Trace};
use crate::content::{Color, Unit};
use crate::world::{Cell, EntityId, MAX_DICE, MAX_SIDES, Name, Operation, Pool, Value, show_number};

const MAX_TEXT_CHARS: usize = 1000;
const WORK_PER_ENTRY: u64 = 20;

pub fn bind(binder: &Binder) -> Result<()> {
    bind_rolls(binder)?;
    bind_trace(binder)?;
    binder.read("outcome", |_, world, ()| Ok(world.outcome.clone().map(Value::Text)))?;
    binder.write("finish", |_, world, outcome: Option<Word>| {
        world.outcome = outcome.map(Name::from);
        Ok(())
    })?;
    binder.write(
        "measure",
        |_, world, (metric, Finite(amount), part, subpart): (Word, _, Option<Word>, Option<Word>)| {
            match (part, subpart) {
                (Some(part), Some(subpart)) => world.metrics.add(&[&metric, &part, &subpart], amount),
                (Some(part), None) => world.metrics.add(&[&metric, &part], amount),
                (None, _) => world.metrics.add(&[&metric], amount),
            }
            Ok(())
        },
    )?;
    binder.function("draw", |_, shared, (kind, request): (BorrowedStr, Value)| {
        shared.budget.spend(200).and_then(|()| shared.view.borrow_mut().add(&kind, &request)).map_err(Error::runtime)
    })
}

fn bind_rolls(binder: &Binder) -> Result<()> {
    type Roll = (Word, Finite, Finite, Option<Finite>, Option<Finite>);
    binder.writing_function("roll", |lua, shared, (stream, count, sides, lowest, highest): Roll| {
        let dice = |count: Finite| count.whole("the number of dice", 0..=MAX_DICE).map_err(Error::runtime);
        let pool = Pool {
            count: dice(count)?,
            sides: sides.whole("the number of sides", 0..=MAX_SIDES).map_err(Error::runtime)?,
            drop_lowest: lowest.map_or(Ok(0), dice)?,
            drop_highest: highest.map_or(Ok(0), dice)?,
        };
        shared.budget.spend(4 * u64::from(pool.count)).map_err(Error::runtime)?;
        let mut faces = shared.world.borrow_mut().random.roll(&stream, pool.count, pool.sides);
        let dropped = pool.drop_from(&mut faces);
        let total: u64 = faces.iter().copied().map(u64::from).sum();
        let text = || format!("{}: {pool} rolls {total}{}", &*stream, show_faces(&faces, &dropped));
        record(lua, shared, EntryKind::Roll, None, text)?;
        shared.trace.borrow_mut().add_detail(|| Detail::Dice(Name::from(&*stream)));
        Ok(total)
    })?;
    binder.function("note_stat", |lua, shared, (stream, stat, Finite(amount)): (Word, Word, _)| {
        let text = || format!("{}: {} adds {}", &*stream, &*stat, show_number(amount));
        record(lua, shared, EntryKind::Roll, None, text)?;
        shared.trace.borrow_mut().add_detail(|| Detail::Dice(Name::from(&*stream)));
        Ok(())
    })?;
    binder.writing_function("chance", |lua, shared, (stream, Finite(probability)): (Word, _)| {
        let happens = shared.world.borrow_mut().random.chance(&stream, probability);
        let verdict = if happens { "comes up" } else { "fails" };
        record(lua, shared, EntryKind::Roll, None, || {
            format!("{}: a chance of {} {verdict}", &*stream, Unit::Percent.show(probability))
        })?;
        Ok(happens)
    })?;
    binder.writing_function("pick", |lua, shared, (stream, count): (Word, Finite)| {
        let count = count.whole("the number to pick from", 1..=MAX_SIDES).map_err(Error::runtime)?;
        let picked = shared.world.borrow_mut().random.pick(&stream, count);
        record(lua, shared, EntryKind::Roll, None, || format!("{}: picks {picked} of {count}", &*stream))?;
        Ok(picked)
    })
}

/// As in ` (6, 4; dropped 1)`. One die needs no list.
fn show_faces(kept: &[u32], dropped: &[u32]) -> String {
    let list = |faces: &[u32]| faces.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    match (kept.len(), dropped.len()) {
        (..=1, 0) => String::new(),
        (_, 0) => format!(" ({})", list(kept)),
        _ => format!(" ({}; dropped {})", list(kept), list(dropped)),
    }
}

fn bind_trace(binder: &Binder) -> Result<()> {
    fn color(name: Option<BorrowedStr>) -> Result<Option<Color>> {
        name.map(|name| Color::parse(&name).map_err(Error::runtime)).transpose()
    }
    binder.function("open", |lua, shared, (text, is_command): (String, bool)| {
        record(lua, shared, if is_command { EntryKind::Command } else { EntryKind::Event }, None, || text)?;
        Ok(shared.trace.borrow_mut().open())
    })?;
    binder.function("close", |_, shared, cause| {
        shared.trace.borrow_mut().cause = cause;
        Ok(())
    })?;
    binder.function("trace_end", |_, shared, ()| Ok(shared.trace.borrow().end()))?;
    binder.function("retract", |_, shared, end| {
        let mut trace = shared.trace.borrow_mut();
        let cause = trace.get(end).and_then(|entry| entry.cause);
        trace.truncate(end);
        trace.cause = cause;
        Ok(())
    })?;
    binder.function("writes", |_, shared, ()| Ok(shared.writes.get()))?;
    binder.function("finding", |lua, shared, (handler, what, blame): (Word, Word, String)| {
        record(lua, shared, EntryKind::Finding(handler.into(), what.into()), None, || blame)
    })?;
    binder.function("observe", |lua, shared, (text, came_about, about): (String, bool, Vec<EntityId>)| {
        record(lua, shared, EntryKind::Observation(came_about), None, || text)?;
        shared.trace.borrow_mut().add_detail(|| Detail::About(about));
        Ok(())
    })?;
    binder.function("note_cancel", |lua, shared, (by, text): (_, String)| {
        record(lua, shared, EntryKind::Cancel, by, || text)
    })?;
    binder.function("note_change", note_change)?;
    binder.function("log", |lua, shared, (text, name): (String, _)| {
        record(lua, shared, EntryKind::Message(color(name)?), None, || text)?;
        shared.trace.borrow_mut().add_detail(|| Detail::Calls(call_stack(lua)));
        Ok(())
    })?;
    binder.function("veil", |_, shared, (side, text): (Word, Option<String>)| {
        shared.trace.borrow_mut().veil(side.to_string(), text.map(|it| it.chars().take(MAX_TEXT_CHARS).collect()));
        Ok(())
    })?;
    binder.function("flash", |lua, shared, (cells, name): (Vec<Cell>, _)| {
        record(lua, shared, EntryKind::Flash(cells, color(name)?.unwrap_or_default()), None, String::new)
    })?;
    binder.function("animate", |_, shared, (style, id, toward): (Word, EntityId, Cell)| {
        let motion = match &*style {
            "jab" => Motion::Jab(toward),
            "shot" => Motion::Shot(toward),
            _ => Motion::Thrown,
        };
        let world = shared.world.borrow();
        shared.trace.borrow_mut().note_motion(world.clock.now, id, world.get(id).ok().and_then(|it| it.at), motion);
        Ok(())
    })?;
    binder.function("float", |lua, shared, (cell, text, name): (_, String, _)| {
        record(lua, shared, EntryKind::Float(cell, color(name)?.unwrap_or_default()), None, || text)
    })
}

/// Who, the number's first entry, the event, the number, the operation, its amount, its bucket, and for a total
/// the base, sum and factor.
type Note = (Option<EntityId>, usize, Word, Word, Word, f64, Option<Word>, Option<Vec<f64>>);

fn note_change(lua: &Lua, shared: &Shared, note: Note) -> Result<()> {
    let (by, first, event, number, operation, amount, bucket, terms) = note;
    let number = &*number;
    let declared = shared.content.events.get(&*event).and_then(|it| it.numbers.iter().find(|it| *it.0 == *number));
    let (unit, sign) = (declared.map_or(Unit::Plain, |it| it.2), if amount < 0.0 { "" } else { "+" });
    let modify = |operation| Step::Modify(operation, bucket.map(Name::from));
    let (step, text) = match (&*operation, terms.as_deref()) {
        (_, Some(&[base, added, factor])) => {
            (Step::Total, format!("= {} = {}", show_sum(base, added, factor, unit), unit.show(amount)))
        }
        ("add", _) => (modify(Operation::Add), format!("{sign}{}", unit.show(amount))),
        ("percent", _) => (modify(Operation::Percent), format!("{sign}{}", Unit::Percent.show(amount))),
        ("multiply", _) => (modify(Operation::Multiply), format!("×{}", show_number(amount))),
        ("set", _) => (Step::Base, format!("starts at {}", unit.show(amount))),
        _ => (modify(Operation::Override), format!("is fixed at {}", unit.show(amount))),
    };
    record(lua, shared, EntryKind::Change(Change { first, step, amount, unit }), by, || format!("{number} {text}"))
}

/// As in `(4 + 4) × 3`.
fn show_sum(base: f64, added: f64, factor: f64, unit: Unit) -> String {
    let sum = format!("{} {} {}", unit.show(base), if added < 0.0 { '-' } else { '+' }, unit.show(added.abs()));
    match (added, factor) {
        (_, 1.0) => sum,
        (0.0, _) => format!("{} × {}", unit.show(base), show_number(factor)),
        _ => format!("({sum}) × {}", show_number(factor)),
    }
}

/// `running` is credited only if the call comes from its own script, and not from a library that it called.
fn record(
    lua: &Lua,
    shared: &Shared,
    kind: EntryKind,
    running: Option<EntityId>,
    text: impl FnOnce() -> String,
) -> Result<()> {
    let Trace { enabled, keeps_messages, .. } = *shared.trace.borrow();
    if !(enabled || keeps_messages && matches!(kind, EntryKind::Message(_))) {
        return Ok(());
    }
    let (world, source) = (shared.world.borrow(), enabled.then(|| calling_line(lua)).flatten());
    let running = running.and_then(|id| world.get(id).ok()).filter(|entity| {
        let script = shared.content.definition_of(entity).ok().and_then(|it| it.script.as_deref());
        script.is_some() && script == source.as_ref().map(|(file, _)| &**file)
    });
    let (mut text, by) = (text(), running.map(|it| shared.content.name_of(it)));
    if text.len() > MAX_TEXT_CHARS {
        text = text.chars().take(MAX_TEXT_CHARS).collect();
    }
    let entry = Entry { tick: world.clock.now, cause: None, kind, text, by, source, detail: None, veils: None };
    shared.trace.borrow_mut().push(entry);
    shared.budget.spend(WORK_PER_ENTRY).map_err(Error::runtime)
}

/// A hash of the line that each of the nearest callers is on.
fn call_stack(lua: &Lua) -> u64 {
    let lines = (1..12).map_while(|level| lua.inspect_stack(level, |frame| frame.current_line().unwrap_or(0)));
    lines.fold(0, |hash: u64, line| hash.wrapping_mul(1_000_003).wrapping_add(line as u64))
}

fn calling_line(lua: &Lua) -> Option<(Name, usize)> {
    let frame = |level| {
        lua.inspect_stack(level, |frame| {
            let file = frame.source().source?.strip_prefix('@').filter(|it| it.starts_with("scripts/"))?.into();
            Some((file, frame.current_line()?))
        })
    };
    (1..8).map_while(frame).flatten().next()
}
