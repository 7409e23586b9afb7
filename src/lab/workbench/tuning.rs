//! Changing one number in a YAML file and nothing else: first in memory, and on saving in the file.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::Article;
use crate::content::{self, Data, File, Node, Problems, Sources};
use crate::session::write_atomically;
use crate::world::{Name, show_number};

/// The fields whose digits are not numbers to tune.
const PROSE: [&str; 9] = ["name", "description", "script", "look", "map", "key", "symbol", "tags", "format"];

/// Where a number is, in a way that survives edits elsewhere in its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Address {
    file: String,
    /// Keys, and indices in lists.
    path: Vec<Name>,
    /// Dice and formulas have several numbers.
    ordinal: usize,
}

/// One number that can be dragged.
#[derive(Clone, Debug)]
pub struct Knob {
    address: Address,
    /// The keys below the definition.
    pub label: String,
    pub value: f64,
    /// The text around it in its value: its unit, or the rest of its dice or formula.
    pub before: String,
    pub after: String,
}

/// The numbers that differ from their files.
#[derive(Default)]
pub struct Tuning {
    /// Each with the value in the file and the value wanted.
    edits: BTreeMap<Address, (f64, f64)>,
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
        let spans =
            if is_formula || node.quantity().is_ok() || node.dice().is_ok() { numbers_in(&text) } else { Vec::new() };
        for (ordinal, span) in spans.iter().enumerate() {
            let next = spans.get(ordinal + 1).map_or(text.len(), |next| next.start);
            knobs.extend(text[span.clone()].parse().ok().map(|value| {
                Knob {
                    address: Address { file: file.path.clone(), path: path.clone(), ordinal },
                    label: path[self.path.len()..]
                        .iter()
                        .filter(|key| &***key != "params")
                        .cloned()
                        .collect::<Vec<_>>()
                        .join(" "),
                    value,
                    before: if ordinal == 0 { text[..span.start].into() } else { String::new() },
                    after: text[span.end..next].into(),
                }
            }));
        }
    }
}

impl Knob {
    /// Whether it starts a value, or goes on with the last knob's.
    pub fn is_first(&self) -> bool {
        self.address.ordinal == 0
    }
}

impl Tuning {
    pub fn len(&self) -> usize {
        self.edits.len()
    }

    pub fn is_tuned(&self, knob: &Knob) -> bool {
        self.edits.contains_key(&knob.address)
    }

    /// A knob's value before it was tuned.
    pub fn in_file(&self, knob: &Knob) -> f64 {
        self.edits.get(&knob.address).map_or(knob.value, |(old, _)| *old)
    }

    pub fn set(&mut self, knob: &Knob, value: f64) {
        self.edits.entry(knob.address.clone()).or_insert((knob.value, value)).1 = value;
        self.edits.retain(|_, (old, new)| old != new && new.is_finite());
    }

    pub fn discard(&mut self) {
        self.edits.clear();
    }

    /// Applies the edits to files that have just been read. Drops, and names, those whose number has changed on disk.
    pub(super) fn lay_over(&mut self, sources: &mut Sources) -> Vec<String> {
        let mut overtaken = Vec::new();
        self.edits.retain(|address, (old, new)| {
            // A file that is missing or half-written for a moment keeps its edits.
            let Some(file) = sources.files.get_mut(&address.file) else { return true };
            if content::parse(file, &mut Problems::default()).is_none_or(|documents| documents.is_empty()) {
                return true;
            }
            let text = address.replace(&file.text, *old, *new);
            overtaken.extend(text.is_none().then(|| address.path.join(" ")));
            text.map(|text| *file = Arc::new(File { text, path: file.path.clone(), built_in: file.built_in })).is_some()
        });
        overtaken
    }

    /// Writes each number into its file as that is on disk now. A built-in file is copied into the project.
    pub fn save(&mut self, root: &Path) -> Result<(), String> {
        let built_in = Sources::read(None);
        while let Some((address, (old, new))) = self.edits.first_key_value() {
            let (path, name) = (root.join(&address.file), &address.file);
            let copy = || {
                built_in
                    .files
                    .get(name)
                    .filter(|_| !name.ends_with("/pack.yaml"))
                    .map(|file| file.text.clone().into_bytes())
            };
            let bytes = std::fs::read(&path)
                .ok()
                .or_else(copy)
                .ok_or_else(|| format!("{name} is not in this project; copy its pack in first"))?;
            let text = content::decode(&bytes).and_then(|text| address.replace(&text, *old, *new));
            let text =
                text.ok_or_else(|| format!("{} has changed in {name}, so it was not saved", address.path.join(" ")))?;
            write_atomically(&path, &content::encode(&text, &bytes))
                .map_err(|error| format!("cannot write {name}: {error}"))?;
            self.edits.pop_first();
        }
        Ok(())
    }
}

impl Address {
    /// The text with this number replaced, if it is still there and still `old`. Every other byte stays.
    fn replace(&self, raw: &str, old: f64, new: f64) -> Option<String> {
        let file = Arc::new(File::new(&self.file, raw));
        let documents = content::parse(&file, &mut Problems::default())?;
        fn child<'n>(node: &'n Node, key: &Name) -> Option<&'n Node> {
            if let Data::List(items) = &node.data { items.get(key.parse::<usize>().ok()?) } else { node.get(key) }
        }
        let node = documents.iter().find_map(|document| self.path.iter().try_fold(document, child))?;
        let at = node.origin.problem("").location?;

        let body = raw.trim_start_matches('\u{feff}');
        let line_ends = body
            .match_indices(['\r', '\n'])
            .filter(|(index, end)| *end == "\n" || !body[index + 1..].starts_with('\n'));
        let line_start =
            raw.len() - body.len() + [0].into_iter().chain(line_ends.map(|(index, _)| index + 1)).nth(at.line - 1)?;
        let start = line_start + raw[line_start..].char_indices().nth(at.column - 1)?.0;
        let span = numbers_in(&raw[start..]).into_iter().nth(self.ordinal)?;
        let (before, number, after) =
            (&raw[..start + span.start], &raw[start + span.start..start + span.end], &raw[start + span.end..]);
        let written = numbers_in(&node.scalar_text()?).len() > self.ordinal && number.parse() == Ok(old);
        written.then(|| format!("{before}{}{after}", show_number(new)))
    }
}

/// The numbers in some text. Digits inside a name are none, but the sides after the `d` of dice are one.
fn numbers_in(text: &str) -> Vec<Range<usize>> {
    let (bytes, mut spans, mut index) = (text.as_bytes(), Vec::new(), 0);
    let run = |from: usize, keeps: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| keeps(byte)).count();
    while let Some(&byte) = bytes.get(index) {
        let digit_follows = bytes.get(index + 1).is_some_and(u8::is_ascii_digit);
        let is_sign = byte == b'-' && digit_follows && bytes[..index].iter().all(|it| b"\"' ".contains(it));
        if byte.is_ascii_digit() || is_sign || (byte == b'.' && digit_follows) {
            let end = run(index + 1, |byte| byte.is_ascii_digit() || *byte == b'.');
            spans.push(index..end);
            index = end;
        } else if byte.is_ascii_alphabetic() && !(byte.eq_ignore_ascii_case(&b'd') && digit_follows) {
            index = run(index, |byte| byte.is_ascii_alphanumeric() || *byte == b'_');
        } else {
            index += 1;
        }
    }
    spans
}
