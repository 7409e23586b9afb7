//! Declared stats, and working out their values.

use super::formula::Formula;
use super::{Content, Definition, Node, Origin, Problems, Unit, unknown};
use crate::world::{Entity, EntityId, Name, Operation, Tally, World};

#[derive(Debug)]
pub struct Stat {
    pub id: Name,
    pub origin: Origin,
    pub description: Name,
    /// The kind that has it; all do if there is none.
    pub of: Option<Name>,
    pub unit: Unit,
    /// A pool takes its base once, when its entity is made, and then changes only when it is set.
    pub is_pool: bool,
    /// Where its base is written, or else where it is declared.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only tuning reads it"))]
    pub base_origin: Origin,
    base: Formula,
    pub(super) min: Option<Formula>,
    pub(super) max: Option<Formula>,
}

/// One entry of a definition's `modifiers`.
#[derive(Debug)]
pub struct DeclaredModifier {
    pub stat: Name,
    pub origin: Origin,
    operation: Operation,
    bucket: Option<Name>,
    /// Over the holder's parameters and the modified entity's stats.
    pub amount: Formula,
}

/// How a stat came to its value.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Explanation {
    /// Before any modifier.
    pub base: f64,
    /// Every modifier that bears on it.
    pub terms: Vec<Term>,
    /// After the modifiers and before the limits.
    pub unclamped: f64,
    /// What the stat reads.
    pub value: f64,
}

/// One modifier in an [`Explanation`].
#[derive(Clone, Debug)]
pub struct Term {
    /// The name of the entity that holds it.
    pub source: Name,
    /// How it bears on the stat.
    pub operation: Operation,
    /// A fraction, for a percentage.
    pub amount: f64,
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only tuning reads it"))]
    pub(crate) bucket: Option<Name>,
    /// Where it was declared; none if a script made it.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only tuning reads it"))]
    pub(crate) origin: Option<Origin>,
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only tuning reads it"))]
    pub(crate) holder: Name,
}

impl Stat {
    pub(super) fn read(
        id: &Name,
        node: &Node,
        origin: &Origin,
        stats: &[&str],
        content: &Content,
        problems: &mut Problems,
    ) -> Self {
        node.allow_only(&["description", "of", "unit", "pool", "base", "min", "max", "yields"], problems);
        let units = [("number", Unit::Plain), ("percent", Unit::Percent), ("duration", Unit::Duration)];
        let unit = node.read("unit", problems, |node| node.choice("unit", &units)).unwrap_or_default();
        let mut formula = |name| node.read(name, problems, |node| Formula::read(node, unit, stats.iter().copied()));
        Self {
            id: id.clone(),
            base: formula("base").unwrap_or(Formula::Constant(0.0)),
            min: formula("min"),
            max: formula("max"),
            origin: origin.clone(),
            base_origin: node.get("base").map_or(origin, |base| &base.origin).clone(),
            description: node.read("description", problems, Node::text).unwrap_or_default(),
            of: node.read("of", problems, |node| content.kind_named(node)),
            is_pool: node.read("pool", problems, Node::boolean).unwrap_or(false),
            unit,
        }
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Name> {
        self.base.variables().into_iter().chain(self.limit_inputs())
    }

    /// The stat that is its maximum, if that is no more than one stat.
    pub fn max_stat(&self) -> Option<&Name> {
        if let Some(Formula::Variable(name)) = &self.max { Some(name) } else { None }
    }

    /// The stats that its limits depend on.
    pub fn limit_inputs(&self) -> impl Iterator<Item = &Name> {
        self.min.iter().chain(&self.max).flat_map(Formula::variables)
    }

    pub fn applies_to(&self, definition: &Definition) -> bool {
        self.of.as_ref().is_none_or(|kind| definition.is_kind(kind))
    }
}

impl DeclaredModifier {
    /// Under each stat: an amount to add, `{operation: amount, bucket: name}`, or a list of those.
    pub(super) fn read_all(definition: &Definition, content: &Content, problems: &mut Problems) -> Vec<Self> {
        let Some(node) = definition.nodes.get("modifiers") else { return Vec::new() };
        let names = definition.fields.keys().chain(content.stats.keys()).map(|it| &**it);
        let mut modifiers = Vec::new();
        for entry in node.entries(problems) {
            let Some(stat) = entry.origin.check(problems, content.look_up_stat(&entry.name)) else { continue };
            if stat.is_pool {
                entry.origin.report(problems, format!("`{}` is a pool; modify its maximum instead", entry.name));
            }
            for item in entry.value.items() {
                let mut amounts: Vec<_> =
                    Operation::NAMES.iter().filter_map(|(name, it)| Some((*it, item.get(name)?))).collect();
                if item.entries_or_none().is_empty() {
                    if stat.unit != Unit::Percent && item.quantity().is_ok_and(|(_, unit)| unit == Unit::Percent) {
                        let written = item.scalar_text().unwrap_or_default();
                        item.origin.report(
                            problems,
                            format!("this would add a fraction of one point; write `{{percent: {written}}}`"),
                        );
                    }
                    amounts.push((Operation::Add, item));
                } else {
                    item.allow_only(&["add", "highest", "percent", "multiply", "override", "bucket"], problems);
                }
                for (operation, amount) in amounts {
                    let unit = match operation {
                        Operation::Percent => Unit::Percent,
                        Operation::Multiply => Unit::Plain,
                        _ => stat.unit,
                    };
                    let bucket = item.read("bucket", problems, Node::text);
                    let (stat, origin) = (entry.name.clone(), amount.origin.clone());
                    let amount = origin.check(problems, Formula::read(amount, unit, names.clone()));
                    modifiers.extend(amount.map(|amount| Self { stat, origin, operation, bucket, amount }));
                }
            }
        }
        modifiers
    }
}

impl Content {
    pub fn stat(&self, name: &str) -> Result<&Stat, String> {
        self.stats.get(name).ok_or_else(|| unknown("stat", name, self.stats.keys().map(|it| &**it)))
    }

    pub fn stat_of(&self, definition: &Definition, name: &str) -> Result<&Stat, String> {
        let stat = self.stat(name)?;
        match &stat.of {
            Some(kind) if !definition.is_kind(kind) => {
                Err(format!("`{}` has no stat `{name}`; only the kind `{kind}` has it", definition.id))
            }
            _ => Ok(stat),
        }
    }

    pub fn stat_value(&self, world: &World, id: EntityId, name: &str) -> Result<f64, String> {
        self.evaluate(world, id, name, false).map(|explanation| explanation.value)
    }

    pub fn explain_stat(&self, world: &World, id: EntityId, name: &str) -> Result<Explanation, String> {
        self.evaluate(world, id, name, true)
    }

    /// Whether a stat is a pool that no formula reads, so that setting it changes nothing else.
    pub fn stands_alone(&self, name: &str) -> Result<bool, String> {
        let modifiers = self.definitions.values().flat_map(|it| &it.modifiers).flat_map(|it| it.amount.variables());
        Ok(self.stat(name)?.is_pool
            && self.stats.values().flat_map(Stat::inputs).chain(modifiers).all(|it| **it != *name))
    }

    /// Sets the base of a stat, and gives what it is set to. A pool is kept within its limits. A caller that
    /// knows the maximum gives it, which saves working it out.
    pub fn set_stat(
        &self,
        world: &mut World,
        id: EntityId,
        name: &str,
        value: f64,
        max: Option<f64>,
    ) -> Result<f64, String> {
        let stat = self.stat_of(self.definition_of(world.get(id)?)?, name)?;
        let value = if stat.is_pool { self.clamp(world, id, stat, value, max)? } else { value };
        world.set_base(id, &stat.id, value).map(|()| value)
    }

    /// Stores each pool at the value that it now reads, so that a maximum which rises again later refills nothing.
    /// Pools that were never stored are left to follow their base, unless `fill`.
    pub fn settle_pools(&self, world: &mut World, id: EntityId, fill: bool) -> Result<(), String> {
        if !fill && world.get(id)?.stats.is_empty() {
            return Ok(());
        }
        let definition = self.definition_of(world.get(id)?)?;
        let mut settled = Vec::new();
        for (name, _) in self.stats.iter().filter(|(_, stat)| stat.is_pool && stat.applies_to(definition)) {
            let (stored, value) = (world.get(id)?.stats.get(name).copied(), self.stat_value(world, id, name)?);
            settled.extend(stored.map_or(fill, |stored| stored != value).then_some((name, value)));
        }
        settled.into_iter().try_for_each(|(name, value)| world.set_base(id, name, value))
    }

    fn evaluate(&self, world: &World, id: EntityId, name: &str, explain: bool) -> Result<Explanation, String> {
        let entity = world.get(id)?;
        let definition = self.definition_of(entity)?;
        let stat = self.stat_of(definition, name)?;
        let declared = || definition.params.get("stats")?.get(name)?.as_number();
        let base = match entity.stats.get(name).copied().or_else(declared) {
            Some(base) => base,
            None => stat.base.evaluate(&mut |input| self.stat_value(world, id, input))?,
        };
        let mut holders = Vec::new();
        if !stat.is_pool {
            world.visit_active(id, &mut |_, holder| holders.push(holder));
        }
        let (mut tally, mut terms) = (Tally::default(), Vec::new());
        for holder in holders {
            let held = holder.modifiers.iter().filter(|it| &*it.stat == name);
            let declared = self.definition_of(holder)?.modifiers.iter().filter(|it| &*it.stat == name);
            let declared = declared
                .map(|it| (it.operation, &it.bucket, self.amount(world, id, holder, &it.amount), Some(&it.origin)));
            for (operation, bucket, amount, origin) in
                declared.chain(held.map(|it| (it.operation, &it.bucket, Ok(it.amount), None)))
            {
                let amount = amount?;
                tally.include(operation, bucket.as_deref(), amount);
                terms.extend(explain.then(|| Term {
                    source: self.name_of(holder),
                    operation,
                    amount,
                    bucket: bucket.clone(),
                    origin: origin.cloned(),
                    holder: holder.definition.clone(),
                }));
            }
        }
        let unclamped = whole_if_nearly(tally.apply(base));
        let value = self.clamp(world, id, stat, unclamped, None)?;
        if unclamped.is_nan() || !value.is_finite() {
            let place = stat.origin.describe();
            return Err(format!("the stat `{name}` ({place}) is not a finite number; look for a division by zero"));
        }
        Ok(Explanation { base, terms, unclamped, value })
    }

    fn amount(&self, world: &World, id: EntityId, holder: &Entity, formula: &Formula) -> Result<f64, String> {
        formula.evaluate(&mut |name| match self.param(holder, name) {
            Some(crate::world::Value::Bool(flag)) => Ok(f64::from(*flag)),
            Some(value) => {
                value.as_number().ok_or_else(|| format!("`{name}` is no number, so a formula cannot use it"))
            }
            None if self.definition_of(holder)?.fields.contains_key(name) => Ok(0.0),
            None => self.stat_value(world, id, name),
        })
    }

    pub(super) fn clamp(
        &self,
        world: &World,
        id: EntityId,
        stat: &Stat,
        value: f64,
        known_max: Option<f64>,
    ) -> Result<f64, String> {
        let limit = |formula: &Option<Formula>, none: f64| {
            formula.as_ref().map_or(Ok(none), |it| it.evaluate(&mut |input| self.stat_value(world, id, input)))
        };
        let min = limit(&stat.min, f64::NEG_INFINITY)?;
        let max = known_max.map_or_else(|| limit(&stat.max, f64::INFINITY), Ok)?;
        if min.is_nan() || max.is_nan() {
            let place = stat.origin.describe();
            return Err(format!("a limit of the stat at {place} is not a finite number; look for a division by zero"));
        }
        // Adding zero turns -0 into 0, which would otherwise hash differently.
        Ok(whole_if_nearly(value).min(max).max(min) + 0.0)
    }
}

/// 50 × 1.1 is a hair over 55 in floating point, and an actor would survive a blow of 55 on that hair.
fn whole_if_nearly(value: f64) -> f64 {
    if (value - value.round()).abs() < 1e-9 + 1e-14 * value.abs() { value.round() } else { value }
}
