//! `TARGET=VALUE` as it is typed after `--set`, and how it joins a scenario's own `with` field.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::variation::change_instance;
use super::{Error, Scenario};
use crate::content::{self, File, Node, Problems, descend, take};

/// The scenario's own fields that a setting may name. `packs` is added to, and the others are replaced.
const OF_THE_SCENARIO: [&str; 5] = ["ruleset", "packs", "map", "dice", "chance"];

/// `TARGET=VALUE`, where the value is YAML.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub target: String,
    pub value: String,
}

impl Setting {
    /// What its messages give in place of a file.
    pub const SOURCE: &str = "(setting)";

    /// A line for each of its targets. A `+` joins two, unless it ends the last and so means to add to a list.
    fn as_yaml(&self) -> String {
        let (targets, adds) = self.target.strip_suffix('+').map_or((&*self.target, ""), |targets| (targets, "+"));
        targets.split('+').map(|target| format!("{}{adds}: {}\n", target.trim(), self.value)).collect()
    }
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=').map(|(target, value)| (target.trim(), value.trim()));
        let (target, value) = (parts.filter(|(target, value)| !target.is_empty() && !value.is_empty()))
            .ok_or("write it as TARGET=VALUE, where the target is an actor's label or an id, a dot and a field")?;
        Ok(Self { target: target.into(), value: value.into() })
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.target, self.value)
    }
}

impl Scenario {
    /// The same scenario with more under `with`.
    pub(crate) fn with(mut self, settings: &[Setting]) -> Result<Self, Error> {
        let mut problems = Problems::default();
        for setting in settings {
            let file = Arc::new(File::new(Setting::SOURCE, &setting.as_yaml()));
            let documents = content::parse(&file, &mut problems).unwrap_or_default();
            for entry in documents.iter().flat_map(Node::entries_or_none) {
                if &*entry.name == "packs" {
                    descend(&mut self.node, &["packs"], entry).append(&entry.value);
                } else if OF_THE_SCENARIO.contains(&&*entry.name) {
                    *descend(&mut self.node, &[&entry.name], entry) = entry.value.clone();
                } else if entry.name.ends_with('+') {
                    descend(&mut self.node, &["with", &entry.name], entry).append(&entry.value);
                } else {
                    // Moved to the end, because the last of two settings for one value wins.
                    let earlier = take(descend(&mut self.node, &["with"], entry), &entry.name);
                    let value = descend(&mut self.node, &["with", &entry.name], entry);
                    match earlier.filter(|_| !entry.name.contains('.')) {
                        Some(earlier) => {
                            *value = earlier;
                            change_instance(value, entry);
                        }
                        None => *value = entry.value.clone(),
                    }
                }
            }
            self.settings.push(setting.clone());
        }
        if problems.has_errors() { Err(problems.into()) } else { Ok(self) }
    }
}
