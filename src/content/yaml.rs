//! The only module that knows `serde_yaml`.
//!
//! That crate tells a position only in an error. So each node keeps its ordinal in the file, and to find where it
//! stands we read the file again and fail on purpose at that ordinal.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::node::MapEntry;
use super::units::COMMA_HELP;
use super::{Data, File, Node, Origin, Problem, Problems, Table};
use crate::world::Name;

const MAX_NODES: u32 = 1_000_000;
/// The parser is quadratic in bracket depth, so deep nesting is refused before it starts.
const MAX_BRACKETS: usize = 500;
/// Looking at how one was written means reading the file again.
const MAX_EMPTY_TEXTS: usize = 100;

/// The documents of a file, or `None` after a syntax error. Empty documents are left out.
pub fn parse(file: &Arc<File>, problems: &mut Problems) -> Option<Vec<Node>> {
    if let Some(line) = too_deep(&file.text) {
        problems.push(Problem::at(
            file,
            line,
            None,
            format!("brackets nest over {MAX_BRACKETS} deep here; close them"),
        ));
        return None;
    }
    let reader = Reader::new(file, None);
    let documents = reader.documents().map_err(|error| problems.push(syntax_problem(file, &error))).ok()?;
    for (origin, message) in reader.slips.take() {
        origin.report(problems, message);
    }
    for (name, value) in reader.empty_texts.take().iter().take(MAX_EMPTY_TEXTS) {
        lone_block_mark(name, value, file).into_iter().for_each(|message| value.origin.report(problems, message));
    }
    Some(documents.into_iter().filter(|document| !matches!(document.data, Data::Null)).collect())
}

/// The line and column of a node.
pub fn locate(file: &Arc<File>, ordinal: u32) -> Option<(usize, usize)> {
    let location = Reader::new(file, Some(ordinal)).documents().err()?.location()?;
    Some((location.line(), location.column()))
}

fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let deepens = |byte: u8| {
        depth = match byte {
            b'[' | b'{' => depth + 1,
            b']' | b'}' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > MAX_BRACKETS
    };
    text.bytes().position(deepens).map(|at| text[..=at].lines().count())
}

fn syntax_problem(file: &File, error: &serde_yaml::Error) -> Problem {
    let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
    let source = file.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let text = error.to_string();
    let message = text.replacen(&format!(" at line {line} column {column}"), "", 1);
    let help = if source.chars().take_while(|c| c.is_whitespace()).any(|c| c == '\t') {
        "; indent with spaces, not tabs"
    } else if source.starts_with("```") {
        "; remove the ``` lines, which came with a copy from a chat or a page"
    } else if file.text.lines().take(line).any(|line| line.contains(":\u{a0}")) {
        "; a colon here or above is followed by a no-break space, so type a plain one"
    } else if file.text.lines().any(|line| line.starts_with("<<<<<<< ")) {
        "; resolve the merge conflict that starts at `<<<<<<<`"
    } else if message.contains("control characters") {
        "; remove them, and save the file as plain UTF-8 text"
    } else if message.contains("recursion limit") {
        "; nest less deeply, and keep an alias out of its own anchor"
    } else if message.contains("repetition limit") {
        "; use fewer aliases within aliases"
    } else if message.contains("unknown anchor") {
        "; put `&name` above it in the same document, or quotes around text that starts with *"
    } else if message.contains("mapping values are not allowed") {
        "; check the indentation, or put quotes around text that has a colon in it"
    } else if message.contains("did not find expected") || message.contains("could not find expected") {
        "; check the indentation, brackets and quotes here and just above"
    } else if message.contains("; ") {
        ""
    } else {
        "; text that starts with punctuation needs quotes around it"
    };
    Problem::at(file, line, Some(column), format!("invalid YAML: {message}{help}"))
}

/// Inside `{ }`, a comma or a missing space makes a key of what was meant as a value.
fn key_slip(name: &str, value: &Node, earlier: &Table<MapEntry>) -> Option<String> {
    let last_value = earlier.last().map(|(_, entry)| &entry.value.data);
    let is_split_number = matches!(last_value, Some(Data::Int(_))) && name.starts_with(|c: char| c.is_ascii_digit());
    let is_glued = name.contains(':') && !name.starts_with('@');
    Some(if earlier.contains_key(name) {
        format!("`{name}` is given twice; remove or rename one of the two")
    } else if name.starts_with(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this line is indented with no-break or wide spaces; type plain ones".into()
    } else if value.is_null() && is_split_number {
        format!("the comma before `{name}` splits a number; {COMMA_HELP}")
    } else if value.is_null() && is_glued {
        format!("`{name}` reads as one word; put a plain space after the colon")
    } else {
        return None;
    })
}

/// A lone `>` or `|` starts a block of text, so `glyph: >` is empty. An empty description does no harm.
fn lone_block_mark(name: &str, value: &Node, file: &File) -> Option<String> {
    let is_suspect = |line: &str| line.contains(name) && line.contains(['>', '|']);
    (name != "description" && file.text.lines().any(is_suspect)).then_some(())?;
    let at = value.origin.problem("").location?;
    let mark = at.source.chars().nth(at.column - 1).filter(|mark| ">|".contains(*mark))?;
    Some(format!(
        "`{mark}` starts a block of text in YAML, and none follows; write `{name}: \"{mark}\"` for the character"
    ))
}

struct Reader<'a> {
    file: &'a Arc<File>,
    count: Cell<u32>,
    stop_at: Option<u32>,
    /// What is valid YAML, and cannot be what was meant.
    slips: RefCell<Vec<(Origin, String)>>,
    /// The fields whose value is text with nothing in it.
    empty_texts: RefCell<Vec<(Name, Node)>>,
}

impl<'a> Reader<'a> {
    fn new(file: &'a Arc<File>, stop_at: Option<u32>) -> Self {
        Self { file, count: Cell::new(0), stop_at, slips: RefCell::default(), empty_texts: RefCell::default() }
    }

    fn documents(&self) -> Result<Vec<Node>, serde_yaml::Error> {
        // Editors leave tabs on blank lines, where YAML allows none.
        let lines = self.file.text.split_inclusive('\n');
        let text: String =
            lines.map(|line| if line.contains('\t') && line.trim().is_empty() { "\n" } else { line }).collect();
        serde_yaml::Deserializer::from_str(&text).map(|document| self.deserialize(document)).collect()
    }

    fn next_origin<E: de::Error>(&self) -> Result<Origin, E> {
        let ordinal = self.count.replace(self.count.get() + 1);
        if self.stop_at == Some(ordinal) || ordinal > MAX_NODES {
            return Err(E::custom(format!("over {MAX_NODES} values in one file; split it, or use fewer aliases")));
        }
        Ok(Origin::new(self.file.clone(), ordinal))
    }

    fn scalar<E: de::Error>(&self, data: Data) -> Result<Node, E> {
        Ok(Node { origin: self.next_origin()?, data })
    }
}

impl<'de> DeserializeSeed<'de> for &Reader<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &Reader<'_> {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a number, text, a list or a mapping")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.scalar(Data::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.scalar(Data::Null)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Node, E> {
        self.scalar(Data::Bool(flag))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Node, E> {
        self.scalar(Data::Int(number.into()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Node, E> {
        self.scalar(Data::Int(number.into()))
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Node, E> {
        self.scalar(Data::Int(number))
    }

    fn visit_u128<E: de::Error>(self, number: u128) -> Result<Node, E> {
        self.scalar(Data::Float(number as f64))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Node, E> {
        self.scalar(Data::Float(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        // Long text counts as many values, so that aliases cannot multiply it without bound.
        self.count.set(self.count.get().saturating_add(text.len() as u32 / 64));
        self.scalar(Data::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (origin, mut items) = (self.next_origin()?, Vec::new());
        while let Some(item) = access.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node { origin, data: Data::list(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let origin = self.next_origin()?;
        let (mut entries, mut merged) = (Table::<MapEntry>::default(), Vec::new());
        while let Some((key, value)) = access.next_entry_seed(self, self)? {
            let Some(name) = key.scalar_text() else {
                return Err(de::Error::custom("a key must be a plain name; put quotes around text that starts with {"));
            };
            if &*name == "<<" {
                if value.is_null() || value.items().iter().any(|it| !matches!(it.data, Data::Map(_))) {
                    let message = "`<<` has nothing to merge; name an anchor with a star, as in `<<: *base`";
                    self.slips.borrow_mut().push((key.origin, message.into()));
                }
                merged.extend(value.items().iter().flat_map(Node::entries_or_none).cloned());
            } else if let Some(message) = key_slip(&name, &value, &entries) {
                self.slips.borrow_mut().push((key.origin, message));
            } else {
                if matches!(&value.data, Data::Text(text) if text.is_empty()) {
                    self.empty_texts.borrow_mut().push((name.clone(), value.clone()));
                }
                entries.insert(name.clone(), MapEntry { name, origin: key.origin, value });
            }
        }
        for entry in merged {
            entries.entry(entry.name.clone()).or_insert(entry);
        }
        Ok(Node { origin, data: Data::map(entries.into_values()) })
    }
}
