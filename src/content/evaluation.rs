//! Working out the values of one entity's stats.

use std::cell::OnceCell;

use super::formula::Formula;
use super::{Content, Origin, Stat};
use crate::world::{Entity, EntityId, Name, Operation, Tally, Value, World};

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

/// Of an entity and its active attachments, those that have any modifier. They are found when first needed.
pub type Holders = OnceCell<Vec<EntityId>>;

/// One entity's stats, in a world that does not change meanwhile.
pub struct Evaluation<'a> {
    pub content: &'a Content,
    pub world: &'a World,
    pub id: EntityId,
    pub holders: &'a Holders,
}

impl Content {
    pub fn stat_value(&self, world: &World, id: EntityId, name: &str) -> Result<f64, String> {
        Evaluation { content: self, world, id, holders: &Holders::new() }.value(name)
    }

    pub fn explain_stat(&self, world: &World, id: EntityId, name: &str) -> Result<Explanation, String> {
        Evaluation { content: self, world, id, holders: &Holders::new() }.evaluate(name, true)
    }

    /// Sets the base of a stat, and gives what it is set to. A pool is kept within its limits. A caller that
    /// knows the maximum gives it, which saves working it out.
    pub fn set_stat(
        &self,
        world: &mut World,
        id: EntityId,
        stat: &Stat,
        value: f64,
        max: Option<f64>,
    ) -> Result<f64, String> {
        stat.check_applies_to(self.definition_of(world.get(id)?)?)?;
        let stats = Evaluation { content: self, world, id, holders: &Holders::new() };
        let value = if stat.is_pool { stats.clamp(stat, value, max)? } else { value };
        world.set_base(id, &stat.id, value).map(|()| value)
    }

    /// Stores each pool at the value that it now reads, so that a maximum which rises again later refills nothing.
    /// Pools that were never stored are left to follow their base, unless `fill`.
    pub fn settle_pools(&self, world: &mut World, id: EntityId, fill: bool, holders: &Holders) -> Result<(), String> {
        let entity = world.get(id)?;
        if !fill && entity.stats.is_empty() {
            return Ok(());
        }
        let (definition, mut settled) = (self.definition_of(entity)?, Vec::new());
        let stats = Evaluation { content: self, world, id, holders };
        for (name, _) in self.stats.iter().filter(|(_, stat)| stat.is_pool && stat.applies_to(definition)) {
            let (stored, value) = (entity.stats.get(name).copied(), stats.value(name)?);
            settled.extend(stored.map_or(fill, |stored| stored != value).then_some((name, value)));
        }
        settled.into_iter().try_for_each(|(name, value)| world.set_base(id, name, value))
    }
}

impl Evaluation<'_> {
    pub fn value(&self, name: &str) -> Result<f64, String> {
        self.evaluate(name, false).map(|explanation| explanation.value)
    }

    pub fn evaluate(&self, name: &str, lists_terms: bool) -> Result<Explanation, String> {
        let (content, entity) = (self.content, self.world.get(self.id)?);
        let definition = content.definition_of(entity)?;
        let stat = content.stat_of(definition, name)?;
        let declared = || definition.params.get("stats")?.get(name)?.as_number();
        let base = entity.stats.get(name).copied().or_else(declared).map_or_else(|| self.formula(&stat.base), Ok)?;
        let (mut tally, mut terms) = (Tally::default(), Vec::new());
        for holder in if stat.is_pool { &[] } else { self.holders() } {
            let holder = self.world.get(*holder)?;
            let held = holder.modifiers.iter().filter(|it| &*it.stat == name);
            let declared = content.definition_of(holder)?.modifiers.iter().filter(|it| &*it.stat == name);
            let declared =
                declared.map(|it| (it.operation, &it.bucket, self.amount(holder, &it.amount), Some(&it.origin)));
            for (operation, bucket, amount, origin) in
                declared.chain(held.map(|it| (it.operation, &it.bucket, Ok(it.amount), None)))
            {
                let amount = amount?;
                tally.include(operation, bucket.as_deref(), amount);
                terms.extend(lists_terms.then(|| Term {
                    source: content.name_of(holder),
                    operation,
                    amount,
                    bucket: bucket.clone(),
                    origin: origin.cloned(),
                    holder: holder.definition.clone(),
                }));
            }
        }
        let unclamped = whole_if_nearly(tally.apply(base));
        let value = self.clamp(stat, unclamped, None)?;
        if unclamped.is_nan() || !value.is_finite() {
            let place = stat.origin.describe();
            return Err(format!("the stat `{name}` ({place}) is not a finite number; look for a division by zero"));
        }
        Ok(Explanation { base, terms, unclamped, value })
    }

    pub(super) fn clamp(&self, stat: &Stat, value: f64, known_max: Option<f64>) -> Result<f64, String> {
        let limit = |formula: &Option<Formula>, none: f64| formula.as_ref().map_or(Ok(none), |it| self.formula(it));
        let min = limit(&stat.min, f64::NEG_INFINITY)?;
        let max = known_max.map_or_else(|| limit(&stat.max, f64::INFINITY), Ok)?;
        if min.is_nan() || max.is_nan() {
            let place = stat.origin.describe();
            return Err(format!("a limit of the stat at {place} is not a finite number; look for a division by zero"));
        }
        // Adding zero turns -0 into 0, which would otherwise hash differently.
        Ok(whole_if_nearly(value).min(max).max(min) + 0.0)
    }

    fn holders(&self) -> &[EntityId] {
        self.holders.get_or_init(|| {
            let mut holders = Vec::new();
            self.world.visit_active(self.id, &mut |id, member| {
                let declares_none = || self.content.definition_of(member).is_ok_and(|it| it.modifiers.is_empty());
                holders.extend((!(member.modifiers.is_empty() && declares_none())).then_some(id));
            });
            holders
        })
    }

    fn formula(&self, formula: &Formula) -> Result<f64, String> {
        formula.evaluate(&mut |input| self.value(input))
    }

    fn amount(&self, holder: &Entity, formula: &Formula) -> Result<f64, String> {
        formula.evaluate(&mut |name| match self.content.param(holder, name) {
            Some(Value::Bool(flag)) => Ok(f64::from(*flag)),
            Some(value) => {
                value.as_number().ok_or_else(|| format!("`{name}` is no number, so a formula cannot use it"))
            }
            None if self.content.definition_of(holder)?.fields.contains_key(name) => Ok(0.0),
            None => self.value(name),
        })
    }
}

/// 50 × 1.1 is a hair over 55 in floating point, and an actor would survive a blow of 55 on that hair.
fn whole_if_nearly(value: f64) -> f64 {
    let whole = value.round();
    if (value - whole).abs() < 1e-9 + 1e-14 * value.abs() { whole } else { value }
}
