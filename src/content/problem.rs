use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

use super::{File, Message};
use crate::world::Name;

/// More than this many say nothing new.
const MAX_PROBLEMS: usize = 200;
/// Finding a problem's position rereads its file, so large files get fewer.
const MAX_BYTES_REREAD: usize = 16 << 20;

/// Whether a problem keeps the content from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The path from the project's root, with forward slashes.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The text of that line.
    pub source: String,
}

/// The variables of one call of a script's function, as they were at an error.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Locals {
    /// As `file:line`.
    pub place: String,
    /// Each as `name = value`.
    pub values: Vec<String>,
}

/// Something wrong in a YAML file or a script, found while loading or while running.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it keeps the content from loading.
    pub severity: Severity,
    /// Where it is, unless no one file is to blame.
    #[serde(flatten)]
    pub location: Option<Box<Location>>,
    /// What is wrong and, after a semicolon, what to do about it.
    pub message: String,
    /// The script calls that led here, innermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traceback: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) locals: Option<Box<Locals>>,
    #[serde(skip)]
    pub(crate) unknown_name: Option<Name>,
}

impl Problem {
    pub(crate) fn new(message: impl Into<Message>) -> Self {
        let Message { text, unknown_name } = message.into();
        let (severity, traceback) = (Severity::Error, Vec::new());
        Self { severity, location: None, message: text, traceback, locals: None, unknown_name }
    }

    /// Whether it is the same fault, though the locals may have had other values.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        (self.severity, &self.location, &self.message, &self.traceback)
            == (other.severity, &other.location, &other.message, &other.traceback)
    }

    /// Without a column, it points at the first thing on the line.
    pub(crate) fn at(file: &File, line: usize, column: Option<usize>, message: impl Into<Message>) -> Self {
        let line = line.clamp(1, file.text.lines().count().max(1));
        let text = file.text.lines().nth(line - 1).unwrap_or_default();
        let column = column.unwrap_or_else(|| 1 + text.chars().take_while(|c| c.is_whitespace()).count());
        let location = Location { file: file.path.clone(), line, column, source: text.chars().take(400).collect() };
        Self { location: Some(Box::new(location)), ..Self::new(message) }
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(crate) fn title_and_help(&self) -> (&str, Option<&str>) {
        self.message.split_once("; ").map_or((&self.message, None), |(title, help)| (title, Some(help)))
    }

    /// The message with the source line under it, as a compiler shows one.
    pub(crate) fn render(&self, color: bool) -> String {
        let (title, help) = self.title_and_help();
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(title));
        let padded = self.location.as_ref().map(|at| format!("{} ", at.source));
        if let (Some(at), Some(source)) = (&self.location, &padded) {
            let start = source.char_indices().nth(at.column.saturating_sub(1)).map_or(source.len() - 1, |(i, _)| i);
            let is_word = |c: char| c.is_alphanumeric() || "_./%-".contains(c);
            let length = source[start..].char_indices().skip(1).find(|(_, c)| !is_word(*c)).map_or(1, |(i, _)| i);
            let mark = AnnotationKind::Primary.span(start..start + length);
            group = group.element(Snippet::source(source).line_start(at.line).path(&at.file).annotation(mark));
        }
        group = group.elements(help.map(|help| Level::HELP.message(help)));
        if let Some(Locals { place, values }) = self.locals.as_deref() {
            group = group.element(Level::NOTE.message(format!("locals at {place}:\n{}", values.join("\n"))));
        }
        if !self.traceback.is_empty() {
            group = group.element(Level::NOTE.message(format!("traceback:\n{}", self.traceback.join("\n"))));
        }
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.render(false))
    }
}

impl std::error::Error for Problem {}

/// Gathers problems, so that one pass reports them all.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    found: Vec<Problem>,
    pub(super) bytes_reread: usize,
}

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        let has_room = !self.is_full() || (problem.is_error() && !self.has_errors());
        if has_room && !self.found.iter().any(|known| known.repeats(&problem)) {
            self.found.push(problem);
        }
    }

    pub fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= MAX_PROBLEMS || self.bytes_reread > MAX_BYTES_REREAD
    }

    /// Whether loading has failed and nothing more would be reported, so that there is no point in looking.
    pub fn has_enough(&self) -> bool {
        self.is_full() && self.has_errors()
    }

    pub fn has_errors(&self) -> bool {
        self.found.iter().any(Problem::is_error)
    }

    /// Errors first, each group by file and line.
    pub fn into_sorted(mut self) -> Vec<Problem> {
        self.found.sort();
        self.found
    }
}
