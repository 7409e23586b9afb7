//! Changes one number in the text of a YAML file, and leaves every other byte as it is.
//!
//! YAML has many ways to write a value. So each likely edit is tried, the result is parsed, and an edit is taken only
//! if it changes the intended value and nothing else.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::numerals::numerals;
use super::rewrite_cell::Column;
use crate::content::{self, Data, File, Node, Problems};
use crate::world::Name;

/// Where a number is, in a way that survives edits elsewhere in its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Address {
    pub file: String,
    /// Keys, and indices in lists.
    pub path: Vec<Name>,
    /// Dice and formulas have several numbers.
    pub ordinal: usize,
    /// If the file is a sheet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub column: Option<Column>,
}

impl Address {
    pub fn name(&self) -> String {
        self.path.join(" ")
    }

    /// The value that holds the number.
    pub fn node_in(&self, text: &str) -> Option<Node> {
        self.column.as_ref().map_or_else(|| self.find(&parse(text)?).cloned(), |it| it.node_in(self, text))
    }

    pub(super) fn missing(&self) -> String {
        format!("{} is no longer in {}", self.name(), self.file)
    }

    pub fn number_in(&self, text: &str) -> Option<f64> {
        numerals(&self.node_in(text)?.scalar_text()?).get(self.ordinal).map(|it| it.value)
    }

    /// The file's text with `number` in this place. Aliases of an anchor follow it, as they would in an editor. An
    /// alias that is changed becomes a value of its own.
    pub fn rewrite(&self, text: &str, number: f64) -> Result<String, String> {
        if let Some(column) = &self.column {
            return column.rewrite(self, text, number);
        }
        let missing = || self.missing();
        let documents = parse(text).ok_or_else(missing)?;
        let node = self.find(&documents).ok_or_else(missing)?;
        let old = node.scalar_text().ok_or_else(missing)?;
        let new = numerals(&old).get(self.ordinal).ok_or_else(missing)?.replaced(&old, number);
        check_dice(&old, &new)?;
        let before = scalars(&documents);
        let is_wanted = |it: &Node| match (&node.data, &it.data) {
            (Data::Text(_), Data::Text(text)) => text.trim() == new.trim(),
            _ => it.number() == Ok(number),
        };
        let is_right = |edited: &String| {
            let Some(documents) = parse(edited) else { return false };
            let after = scalars(&documents);
            let pairs = || before.iter().zip(&after);
            let mut changed = pairs().filter(|(a, b)| a.1.scalar_text() != b.1.scalar_text());
            before.len() == after.len()
                && pairs().all(|(a, b)| a.0 == b.0)
                && self.find(&documents).is_some_and(is_wanted)
                && changed.all(|(a, b)| !a.1.origin.is_before(&node.origin) && is_wanted(b.1))
        };
        let start = offset_of(node, text).ok_or_else(missing)?;
        let in_place = edits_in_place(text, after_properties(text, start), node, self.ordinal, number);
        let found = in_place.into_iter().chain(edits_of_aliases(text, start, node, new.trim())).find(is_right);
        found.ok_or_else(|| {
            let place = node.origin.problem("").location.map_or(0, |at| at.line);
            format!("{} takes its value from {}:{place}, and cannot be changed alone", self.name(), self.file)
        })
    }

    fn find<'n>(&self, documents: &'n [Node]) -> Option<&'n Node> {
        documents.iter().find_map(|document| self.path.iter().try_fold(document, |node, key| node.child(key)))
    }
}

/// Dice must still be dice when a number in them has changed.
pub(super) fn check_dice(old: &str, new: &str) -> Result<(), String> {
    let is_dice = |text: &str| Node { data: Data::Text(text.into()), ..Node::default() }.dice().is_ok();
    match content::quantity(old).is_err() && is_dice(old) && !is_dice(new) {
        true => Err(format!("`{new}` cannot be rolled")),
        false => Ok(()),
    }
}

fn parse(text: &str) -> Option<Vec<Node>> {
    content::parse(&Arc::new(File::new("", text)), &mut Problems::default())
}

/// Every value that holds no others, with its key.
fn scalars(documents: &[Node]) -> Vec<(&str, &Node)> {
    let (mut open, mut found): (Vec<_>, _) = (documents.iter().map(|node| ("", node)).collect(), Vec::new());
    while let Some((key, node)) = open.pop() {
        match &node.data {
            Data::List(items) => open.extend(items.iter().map(|item| (key, item))),
            Data::Map(entries) => open.extend(entries.iter().map(|entry| (&*entry.name, &entry.value))),
            _ => found.push((key, node)),
        }
    }
    found
}

/// Where a node starts in the file as it is on disk, with its own line ends. An alias starts at its anchor.
fn offset_of(node: &Node, text: &str) -> Option<usize> {
    let at = node.origin.problem("").location?;
    let line_ends =
        text.match_indices(['\r', '\n']).filter(|(index, end)| *end == "\n" || !text[index + 1..].starts_with('\n'));
    let line = [0].into_iter().chain(line_ends.map(|(index, _)| index + 1)).nth(at.line - 1)?;
    Some(line + text[line..].char_indices().nth(at.column - 1)?.0)
}

/// Skips an anchor, a tag, the head of a block, comments and spaces.
fn after_properties(text: &str, start: usize) -> usize {
    let mut rest = text[start..].trim_start();
    while rest.starts_with(['&', '!', '>', '|', '#']) {
        let is_comment = rest.starts_with('#');
        rest = rest.trim_start_matches(|it: char| !"\r\n".contains(it) && (is_comment || !it.is_whitespace()));
        rest = rest.trim_start();
    }
    text.len() - rest.len()
}

fn word_length(text: &str) -> usize {
    text.find(|it: char| it.is_whitespace() || ",]}".contains(it)).unwrap_or(text.len())
}

fn edits_in_place(text: &str, start: usize, node: &Node, ordinal: usize, number: f64) -> Vec<String> {
    let (before, rest) = text.split_at(start);
    let inside = numerals(rest).into_iter().nth(ordinal).map(|it| format!("{before}{}", it.replaced(rest, number)));
    // A bare number may be in a form that has other digits than its value, such as `0x10`.
    let whole =
        (!matches!(node.data, Data::Text(_))).then(|| format!("{before}{number}{}", &rest[word_length(rest)..]));
    inside.into_iter().chain(whole).collect()
}

/// If the node has an anchor, the text with each of its aliases replaced in turn.
fn edits_of_aliases(text: &str, start: usize, node: &Node, value: &str) -> impl Iterator<Item = String> {
    let anchor = text[start..after_properties(text, start)].split_whitespace().find_map(|it| it.strip_prefix('&'));
    let alias = anchor.map(|name| format!("*{name}"));
    let quoted = matches!(node.data, Data::Text(_)).then(|| serde_json::json!(value).to_string());
    let forms = [Some(value.to_string()), quoted];
    let places: Vec<_> =
        alias.iter().flat_map(|it| text.match_indices(it.as_str()).map(|(at, it)| at..at + it.len())).collect();
    places.into_iter().flat_map(move |span| {
        forms
            .clone()
            .into_iter()
            .flatten()
            .map(move |form| format!("{}{form}{}", &text[..span.start], &text[span.end..]))
    })
}
