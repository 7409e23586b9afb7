//! Finds a stat that is written beyond its own `min` or `max`, where the value would be cut without a word.

use super::{Content, Evaluation, Holders, Node, Origin, Problem};
use crate::world::{EntityId, Name, World};

/// Rounding in a limit's formula is no mistake of the designer's.
const TOLERANCE: f64 = 1e-9;

impl Content {
    /// Why a base of `written`, which the entity has just been given, cannot take effect. A stat that is `probed` may
    /// be written beyond its limits in order to show them, unless it is a pool, which would not keep the value.
    pub fn beyond_limits(
        &self,
        world: &World,
        id: EntityId,
        name: &str,
        written: f64,
        probed: &[Name],
    ) -> Option<String> {
        let stat = self.stats.get(name).filter(|stat| stat.is_pool || !probed.iter().any(|it| **it == *name))?;
        let stats = Evaluation { content: self, world, id, holders: &Holders::new() };
        let allowed = stats.clamp(stat, written, None).ok().filter(|it| (it - written).abs() > TOLERANCE)?;
        // Modifiers may bring it back within its limits.
        if !stat.is_pool && stats.evaluate(name, false).is_ok_and(|it| it.unclamped == it.value) {
            return None;
        }
        let (word, limit, verb) =
            if written > allowed { ("most", &stat.max, "raise") } else { ("least", &stat.min, "lower") };
        let [written, allowed] = [written, allowed].map(|number| stat.unit.show(number));
        let inputs: Vec<_> = limit.iter().flat_map(|it| it.variables()).map(|it| format!("`{it}`")).collect();
        let cap = match inputs.is_empty() {
            true => {
                format!("the stat's `{}` at {}", if word == "most" { "max" } else { "min" }, stat.origin.describe())
            }
            false => inputs.join(" and "),
        };
        let owner = self.name_of(world.get(id).ok()?);
        Some(format!(
            "`{name}` cannot be {written}, because {cap} keeps it at {word} {allowed} for {owner}; \
             write at {word} {allowed}, or {verb} that limit"
        ))
    }

    /// Checks the stats of an entity that has just been made. `reference` is where a scenario asks for it; what a
    /// script passes to `pell.spawn` is a computed value, and is cut to fit like any other.
    pub fn check_written_stats(
        &self,
        world: &World,
        id: EntityId,
        reference: Option<&Node>,
        probed: &[Name],
    ) -> Option<Problem> {
        let entity = world.get(id).ok()?;
        let blame = |stats: Option<&Node>, name: &str, otherwise: &Origin, message: String| {
            stats.and_then(|it| it.get(name)).map_or(otherwise, |it| &it.origin).problem(message)
        };
        let own = reference.and_then(|node| {
            entity.stats.iter().find_map(|(name, value)| {
                Some(blame(node.get("stats"), name, &node.origin, self.beyond_limits(world, id, name, *value, probed)?))
            })
        });
        let definition = self.definition_of(entity).ok()?;
        let declared = definition.params.get("stats").into_iter().flat_map(|stats| stats.fields());
        own.or_else(|| {
            declared.filter(|(name, _)| !entity.stats.contains_key(*name)).find_map(|(name, value)| {
                self.beyond_limits(world, id, name, value.as_number()?, probed)?;
                // A definition is not wrong just because one instance has lowered the limit.
                let mut bare = world.clone();
                let plain = bare.get_mut(id).ok()?;
                (plain.stats, plain.attachments) = (Default::default(), Default::default());
                let message = self.beyond_limits(&bare, id, name, value.as_number()?, probed)?;
                Some(blame(definition.nodes.get("stats"), name, &definition.origin, message))
            })
        })
    }
}
