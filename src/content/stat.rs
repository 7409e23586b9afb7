//! Declared stats and modifiers.

use super::formula::Formula;
use super::{Content, Definition, Node, Origin, Problems, Unit, unknown};
use crate::world::{Name, Operation};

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
    pub(super) base: Formula,
    pub(super) min: Option<Formula>,
    pub(super) max: Option<Formula>,
}

/// One entry of a definition's `modifiers`.
#[derive(Debug)]
pub struct DeclaredModifier {
    pub stat: Name,
    pub origin: Origin,
    pub(super) operation: Operation,
    pub(super) bucket: Option<Name>,
    /// Over the holder's parameters and the modified entity's stats.
    pub amount: Formula,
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

    pub(super) fn check_applies_to(&self, definition: &Definition) -> Result<(), String> {
        match &self.of {
            Some(kind) if !self.applies_to(definition) => {
                Err(format!("`{}` has no stat `{}`; only the kind `{kind}` has it", definition.id, self.id))
            }
            _ => Ok(()),
        }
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
        self.stat(name).and_then(|stat| stat.check_applies_to(definition).map(|()| stat))
    }

    /// Whether a stat is a pool that no formula reads, so that setting it changes nothing else.
    pub fn stands_alone(&self, name: &str) -> Result<bool, String> {
        let modifiers = self.definitions.values().flat_map(|it| &it.modifiers).flat_map(|it| it.amount.variables());
        Ok(self.stat(name)?.is_pool
            && self.stats.values().flat_map(Stat::inputs).chain(modifiers).all(|it| **it != *name))
    }
}
