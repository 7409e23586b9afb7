//! The numbers of a definition that can be dragged.

use super::Article;
use super::numerals::numerals;
use super::rewrite::Address;
use super::rewrite_cell::Column;
use crate::content::{self, Data, Node};
use crate::world::{Name, show_number};

/// The fields whose digits are not numbers to tune.
const PROSE: [&str; 9] = ["name", "description", "script", "look", "map", "key", "symbol", "tags", "format"];

/// One number that can be dragged.
#[derive(Clone, Debug)]
pub struct Knob {
    pub(super) address: Address,
    /// The keys below the definition.
    pub label: String,
    pub value: f64,
    /// The text around it in its value: its unit, or the rest of its dice or formula.
    pub before: String,
    pub after: String,
}

impl Knob {
    /// Whether it starts a value, or goes on with the last knob's.
    pub fn is_first(&self) -> bool {
        self.address.ordinal == 0
    }
}

impl Article {
    pub fn knobs(&self) -> Vec<Knob> {
        let mut knobs = Vec::new();
        self.collect(&self.body, &mut self.path.clone(), &mut knobs);
        knobs
    }

    /// A range around a value that is one number, for a study of the running ruleset.
    pub fn axis(&self, knobs: &[Knob]) -> Option<String> {
        let ([Knob { address, value, before, after, .. }], Some(key)) = (knobs, &self.key) else { return None };
        let unit = after.trim();
        content::quantity(&format!("{before}{value}{unit}")).ok()?;
        let is_small_count = value.fract() == 0.0 && value.abs() <= 5.0 && unit.is_empty();
        let (from, to) = if is_small_count { (value.min(1.0), value + 5.0) } else { (value / 2.0, value * 1.5) };
        let [from, to] = [from, to]
            .map(|it| if value.fract() == 0.0 && value.abs() > 5.0 { it.round() } else { it })
            .map(show_number);
        Some(format!("{key}.{}={from}{unit}..{to}{unit}", address.path.get(self.path.len()..)?.join(".")))
    }

    fn collect(&self, node: &Node, path: &mut Vec<Name>, knobs: &mut Vec<Knob>) {
        let children: Vec<(Name, &Node)> = match &node.data {
            Data::Map(entries) => {
                entries.iter().filter(|it| !PROSE.contains(&&*it.name)).map(|it| (it.name.clone(), &it.value)).collect()
            }
            Data::List(items) => {
                items.iter().enumerate().map(|(index, item)| (index.to_string().into(), item)).collect()
            }
            _ => Vec::new(),
        };
        for (key, child) in children {
            path.push(key);
            self.collect(child, path, knobs);
            path.pop();
        }
        let is_formula = &*self.heading == "stat" || path.iter().any(|key| &**key == "modifiers");
        let (Some(text), Some(file)) = (node.scalar_text(), &node.origin.file) else { return };
        let found =
            if is_formula || node.quantity().is_ok() || node.is_dice(|_| true) { numerals(&text) } else { Vec::new() };
        let keys: Vec<_> = path[self.path.len()..].iter().map(|key| &**key).filter(|key| *key != "params").collect();
        let header = node.origin.spot.as_ref().and_then(|it| it.header.clone());
        let column = header.map(|(header, depth)| Column { header, depth });
        for (ordinal, numeral) in found.iter().enumerate() {
            let next = found.get(ordinal + 1).map_or(text.len(), |next| next.span.start);
            let before = if ordinal == 0 { &text[..numeral.span.start] } else { "" };
            // A field shows its own minus sign, but no plus.
            let plus = if numeral.is_term && numeral.value >= 0.0 { "+" } else { "" };
            knobs.push(Knob {
                address: Address { file: file.path.clone(), path: path.clone(), ordinal, column: column.clone() },
                label: keys.join(" "),
                value: numeral.value,
                before: format!("{before}{plus}"),
                after: text[numeral.span.end..next].into(),
            });
        }
    }
}
