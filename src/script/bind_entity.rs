//! Entities, with their stats and timers.

use mlua::{BorrowedStr, Error, Result, Variadic};

use super::Shared;
use super::binder::Binder;
use super::convert::{Finite, Word};
use super::instance;
use crate::content::{Evaluation, Explanation, Node, Problem, Problems, unknown};
use crate::world::{Entity, EntityId, Fields, Modifier, Name, Operation, TURN, Tick, Timer, Value, World};

pub fn bind(binder: &Binder) -> Result<()> {
    bind_structure(binder)?;
    bind_data(binder)?;
    bind_stats(binder)?;
    bind_timers(binder)?;
    bind_checkpoints(binder)
}

fn bind_structure(binder: &Binder) -> Result<()> {
    binder.write("create", |content, world, (reference, pack, host, source, at): (Value, Option<Word>, _, _, _)| {
        let mut problems = Problems::default();
        let node = Node::from(&qualify(content, reference, pack)?);
        let reference = content.read_reference(&node, None, &[], &mut problems).unwrap_or_default();
        if let Some(problem) = problems.into_sorted().into_iter().next() {
            return Err(problem.message);
        }
        let mut created = Vec::new();
        let template = Entity { host, source, at, ..Entity::default() };
        world.transaction(|world| instance::create(content, world, &reference, template, &mut created))?;
        Ok(created)
    })?;
    binder.write("clone", |content, world, (id, host, source, at): (_, _, _, _)| {
        let original = world.get(id)?;
        let is_kept = |(name, _): &(&Name, &f64)| content.stat(name).is_ok_and(|it| !it.is_pool);
        let stats = original.stats.iter().filter(is_kept).map(|(name, base)| (name.clone(), Value::number(*base)));
        let own = [("is".into(), Value::Text(original.definition.clone())), ("stats".into(), Value::map(stats))];
        let reference = Value::map(Fields::clone(&original.overrides).into_iter().chain(own));
        let (template, mut created) = (Entity { host, source, at, ..Entity::default() }, Vec::new());
        world.transaction(|world| instance::create(content, world, &reference, template, &mut created))?;
        Ok(created)
    })?;
    binder.write("remove", |_, world, id| world.remove(id))?;
    binder.write("set_host", |_, world, (id, host)| world.set_host(id, host))?;
    binder.write("set_dormant", |_, world, (id, dormant)| world.set_dormant(id, dormant))?;
    binder.write("set_suspended", |_, world, (id, is_suspended)| world.set_suspended(id, is_suspended))?;
    binder.read("suspended", |_, world, id| Ok(world.is_suspended(id)))?;
    // False if this step has removed it, and nil if an earlier one did.
    binder.read("exists", |_, world, id| Ok(world.last_seen(id).ok().map(|_| world.entities.contains_key(&id))))?;
    // What is nearly always asked of a new entity: its definition's place in the content, its host, whether it is
    // dormant, and whether it has only its definition's params and tags. Nothing, unless it exists.
    binder.read("basics", |content, world, id: EntityId| {
        let Some(entity) = world.entities.get(&id) else { return Ok(Default::default()) };
        let place = content.definitions.get_index_of(&entity.definition).map(|index| index + 1);
        let is_plain = entity.host.is_some() && entity.overrides.is_empty() && entity.tags.is_empty();
        Ok((place, entity.host, entity.dormant, is_plain))
    })?;
    binder.read("key", |_, world, id| Ok(Value::Text(world.last_seen(id)?.definition.clone())))?;
    binder.read("host", |_, world, id| Ok(world.last_seen(id)?.host))?;
    binder.read("source", |_, world, id| Ok(world.last_seen(id)?.source))?;
    binder.read("family", |_, world, id| {
        let mut members = Variadic::with_capacity(32);
        world.visit_active(id, &mut |member, _| members.push(member));
        Ok(members)
    })?;
    binder.read("effects", |_, world, id| Ok(instances(world, |it| it.source == Some(id))))?;
    binder.read("dormant", |_, world, id| Ok(world.last_seen(id)?.dormant))?;
    binder.read("attachments", |_, world, id| {
        Ok(Variadic::from(world.get(id).map(|it| it.attachments.clone()).unwrap_or_default()))
    })?;
    binder.read("label", |_, world, id| Ok(world.last_seen(id)?.label.as_deref().map(String::from)))?;
    binder.read("labelled", |_, world, label: Word| Ok(world.labels.get(&*label).copied()))?;
    binder.function("entities", |_, shared, name: Option<Word>| {
        let world = shared.world.borrow();
        shared.budget.spend(world.entities.len() as u64).map_err(Error::runtime)?;
        Ok(instances(&world, |it| name.as_ref().is_none_or(|name| shared.content.answers_to(it, name))))
    })?;
    binder.function("with_function", |_, shared, function: Word| {
        let definers = shared.definers.borrow();
        let keys = definers.get(&*function);
        Ok(instances(&shared.world.borrow(), |it| keys.is_some_and(|keys| keys.contains(&it.definition))))
    })?;
    // Newest first, as this is asked when one has just come or gone.
    binder.function("any_has_function", |_, shared, function: Word| {
        let (definers, world) = (shared.definers.borrow(), shared.world.borrow());
        Ok(definers
            .get(&*function)
            .is_some_and(|keys| world.entities.values().rev().any(|it| keys.contains(&it.definition))))
    })?;
    binder.read("of_kind", |content, world, kind: Word| {
        content.kind(&kind)?;
        Ok(instances(world, |it| content.definition_of(it).is_ok_and(|it| it.is_kind(&kind))))
    })?;
    binder.function("is_defined", |_, shared, function: Word| Ok(shared.definers.borrow().contains_key(&*function)))
}

fn instances(world: &World, is_wanted: impl Fn(&Entity) -> bool) -> Vec<EntityId> {
    world.entities.iter().filter(|(_, entity)| is_wanted(entity)).map(|(id, _)| *id).collect()
}

/// Replaces the name in a reference by the key that it means in `pack`.
fn qualify(
    content: &crate::content::Content,
    reference: Value,
    pack: Option<Word>,
) -> std::result::Result<Value, String> {
    let name = reference.get("is").unwrap_or(&reference).as_text();
    let name = name.ok_or("expected a definition: an id, or a table such as { is = \"id\" }")?;
    let key = Value::Text(content.find(name, None, pack.as_deref())?.key.clone());
    Ok(Value::map(reference.fields().map(|(name, it)| (name.clone(), it.clone())).chain([("is".into(), key)])))
}

fn bind_data(binder: &Binder) -> Result<()> {
    binder.read("overridden_params", |content, world, id| {
        let entity = world.last_seen(id)?;
        let (all, imposed) =
            (content.definition_of(entity)?.params.iter().chain(&*entity.overrides), world.imposed_on(id));
        let is_plain = entity.overrides.is_empty() && imposed.is_empty();
        let all = all.map(|(name, it)| (name.clone(), it.clone())).chain(imposed.into_iter().cloned());
        Ok((!is_plain).then(|| Value::map(all)))
    })?;
    binder.write("impose", |content, world, (id, field, value): (_, Word, Value)| {
        let owner = content.definition_of(world.get(world.owner(id))?)?;
        let value = content.read_imposed(owner, &field, &value)?;
        world.impose(id, field.into(), value)
    })?;
    binder.write("set_controller", |_, world, (id, controller)| {
        world.get(id)?;
        world.set_controller(id, controller);
        Ok(())
    })?;
    binder.read("controller", |_, world, id| Ok(world.controller(id)))?;
    binder.read("describe", |content, world, id| {
        let entity = world.last_seen(id)?;
        content.definition_of(entity)?.describe(&entity.overrides)
    })?;
    binder.read("tags", |_, world, id| {
        let tags = &world.last_seen(id)?.tags;
        Ok((!tags.is_empty()).then(|| Value::list(tags, |tag| Value::Text(tag.clone()))))
    })?;
    binder.write("set_tag", |_, world, (id, tag, is_wanted): (_, Word, bool)| world.set_tag(id, &tag, is_wanted))
}

fn bind_stats(binder: &Binder) -> Result<()> {
    binder.function("stat", |_, shared, (id, name): (_, BorrowedStr)| {
        shared.evaluate(id, &name).map(|it| Value::number(it.value))
    })?;
    binder.function("base", |_, shared, (id, name): (_, Word)| {
        shared.evaluate(id, &name).map(|it| Value::number(it.base))
    })?;
    // Its place in the content, whether it stands alone, and the stat that is its maximum.
    binder.read("about_stat", |content, _, name: BorrowedStr| {
        let max = content.stat(&name)?.max_stat().cloned().map(Value::Text);
        Ok((content.stats.get_index_of(&*name), content.stands_alone(&name)?, max))
    })?;
    binder.quick_write("set_stat", |content, world, (id, place, Finite(value), max): (_, usize, _, _)| {
        let (_, stat) = content.stats.get_index(place).ok_or("there is no such stat")?;
        content.set_stat(world, id, stat, value, max).map(Value::number)
    })?;
    binder.writing_function("settle", |_, shared, (id, fill)| {
        if fill {
            shared.check_written_stats(id).map_err(Error::runtime)?;
        }
        let (mut world, mut known) = (shared.world.borrow_mut(), shared.caches.holders.borrow_mut());
        shared.content.settle_pools(&mut world, id, fill, known.entry(id).or_default()).map_err(Error::runtime)
    })?;
    type Arguments = (EntityId, Word, Option<Word>, Option<Finite>, Option<Word>);
    binder.write("modify", |content, world, (id, stat, operation, amount, bucket): Arguments| {
        let stat = Name::from(stat);
        if content.stat(&stat)?.is_pool {
            return Err(format!("`{stat}` is a pool; set it, or modify its maximum"));
        }
        let modifiers = world.modifiers_mut(id)?;
        let Some(name) = operation else {
            modifiers.retain(|it| it.stat != stat);
            return Ok(());
        };
        let operation = Operation::NAMES.iter().find(|(known, _)| **known == *name).map(|(_, operation)| *operation);
        let operation = operation.ok_or_else(|| unknown("operation", &name, Operation::NAMES.map(|(name, _)| name)))?;
        let Finite(amount) = amount.ok_or("a modifier needs an amount")?;
        modifiers.retain(|it| it.stat != stat || it.operation != operation);
        modifiers.push(Modifier { stat, operation, bucket: bucket.map(Name::from), amount });
        Ok(())
    })
}

fn bind_timers(binder: &Binder) -> Result<()> {
    binder.read("now", |_, world, ()| Ok(world.clock.now))?;
    binder.read("ready", |_, world, id| Ok(world.clock.ready.contains(&id)))?;
    binder.read("timer", |_, world, (id, name): (_, BorrowedStr)| {
        Ok(world.timer(id, &name).map(|timer| timer.remaining(world.clock.now)))
    })?;
    binder.read("has_timers", |_, world, id| Ok(world.get(id).is_ok_and(|it| Timer::any_but_turn(&it.timers))))?;
    binder.read("timers", |_, world, id| {
        Ok(Value::list(&world.get(id)?.timers, |timer| Value::Text(timer.name.clone())))
    })?;
    binder.read("with_timers", |_, world, id| {
        let mut found = Vec::new();
        world.find_timed(id, &mut found);
        Ok(Variadic::from(found))
    })?;
    binder.write("schedule", |_, world, (id, name, after, data, is_first): (_, Word, Finite, _, bool)| {
        world.schedule(id, &name, after.ticks().max(1) as Tick, data, is_first)
    })?;
    binder.write("schedule_if_due", |_, world, (id, name): (_, Word)| {
        let is_due = world.clock.has_timer_due();
        if is_due { world.schedule(id, &name, 0, Value::Nil, false).map(|()| true) } else { Ok(false) }
    })?;
    binder.write("take_if_due", |_, world, (id, name): (_, Word)| {
        let is_due = &*name != TURN
            && world.timer(id, &name).is_some_and(|it| !it.is_held() && it.remaining(world.clock.now) == 0);
        let taken = if is_due { world.cancel_timer(id, &name)? } else { None };
        Ok((is_due, taken.map(|timer| timer.data)))
    })?;
    binder.quick_write("delay", |_, world, (id, by, name): (_, Finite, Option<BorrowedStr>)| {
        world.delay(id, name.as_deref().unwrap_or(TURN), by.ticks()).map(|()| Value::Nil)
    })?;
    binder.write("cancel", |_, world, (id, name): (_, Option<BorrowedStr>)| match name {
        Some(name) => world.cancel_timer(id, &name).map(drop),
        None => world.cancel_timers(id),
    })?;
    binder.write("pause", |_, world, (id, name, paused): (_, Option<BorrowedStr>, _)| {
        world.pause_timers(id, name.as_deref(), paused)
    })
}

fn bind_checkpoints(binder: &Binder) -> Result<()> {
    binder.read("has_checkpoint", |_, world, (id, name): (_, Word)| Ok(world.checkpoint(id, &name).is_some()))?;
    binder.read("plain", |_, _, data: Value| Ok(data))?;
    binder.write("keep_checkpoint", |_, world, (id, name): (_, Word)| world.keep_checkpoint(id, name.into()))?;
    // The checkpoint may be from before a reload. Gives what that has made and revoked.
    binder.write("return_to", |content, world, (id, name): (_, Word)| {
        let mut earlier = world.at_checkpoint(id, &name)?;
        let changes = instance::reconcile(content, &mut earlier)?;
        world.end_step();
        world.replace_with(earlier);
        Ok((changes.created, changes.revoked))
    })
}

impl Shared {
    fn evaluate(&self, id: EntityId, stat: &str) -> Result<Explanation> {
        let (world, mut known) = (self.world.borrow(), self.caches.holders.borrow_mut());
        world.get(id).map_err(Error::runtime)?;
        let stats = Evaluation { content: &self.content, world: &world, id, holders: known.entry(id).or_default() };
        stats.evaluate(stat, false).map_err(Error::runtime)
    }

    /// A mistake in what a scenario asked for is kept for the session to report. Any other stops the script.
    fn check_written_stats(&self, id: EntityId) -> std::result::Result<(), String> {
        let reference = self.references.borrow_mut().remove(&id);
        match self.content.check_written_stats(&self.world.borrow(), id, reference.as_ref(), &self.probed.borrow()) {
            Some(problem) if reference.is_some() => self.problems.borrow_mut().push(problem),
            Some(Problem { message, location, .. }) => {
                let place = location.map(|at| format!("in {}:{}, ", at.file, at.line));
                return Err(place.unwrap_or_default() + &message);
            }
            None => {}
        }
        Ok(())
    }
}
