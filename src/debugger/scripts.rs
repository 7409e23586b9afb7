//! The scripts that the debugger follows, and what is on their lines.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::bytecode::lines_in_functions;
use crate::content::{Content, File, Sources};
use crate::script::{Token, is_designers, tokens};

/// The pack that stepping passes over by default.
const CORE: &str = "core";

pub struct Scripts {
    /// In the order of their paths.
    pub all: Vec<Script>,
    indices: FxHashMap<String, usize>,
}

pub struct Script {
    pub file: Arc<File>,
    /// Whether stepping stops in it by default.
    pub is_own: bool,
    /// By their numbers, so the first is no line.
    lines: OnceLock<Vec<LineKind>>,
}

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    /// Blank, a comment, or at the top level of the file.
    NoCode,
    /// Only `end` and the like. A function that always returns before it never runs it.
    Closing,
    /// `for ... do`, with its body on later lines.
    Loop,
    Code,
}

impl Scripts {
    /// Those of all packs.
    pub fn of_project(sources: &Sources) -> Self {
        Self::new(sources.files.values().filter(|it| it.is_script()).cloned())
    }

    pub fn of_ruleset(content: &Content) -> Self {
        let is_loaded = |file: &File| content.has_pack_of(file);
        Self::new(content.sources.files.values().filter(|it| it.is_script() && is_loaded(it)).cloned())
    }

    /// A project with no script of its own is stepped through in every pack but `core`.
    fn new(files: impl Iterator<Item = Arc<File>>) -> Self {
        let mut all: Vec<_> = files.map(Script::new).collect();
        if !all.iter().any(|it| it.is_own) {
            all.iter_mut().for_each(|it| it.is_own = !it.is_in_core());
        }
        Self { indices: all.iter().enumerate().map(|(index, it)| (it.file.path.clone(), index)).collect(), all }
    }

    pub fn index_of(&self, path: &str) -> Option<usize> {
        self.indices.get(path).copied()
    }

    pub fn get(&self, path: &str) -> Option<&Script> {
        self.all.get(self.index_of(path)?)
    }
}

impl Script {
    pub fn new(file: Arc<File>) -> Self {
        let is_own = !file.built_in && (file.pack() != Some(CORE) || is_designers(&file));
        Self { file, is_own, lines: OnceLock::new() }
    }

    /// An edited copy of one of `core`'s scripts is the project's own.
    pub fn is_in_core(&self) -> bool {
        self.file.pack() == Some(CORE) && !self.is_own
    }

    pub fn has_code(&self, line: usize) -> bool {
        self.kind(line) != LineKind::NoCode
    }

    pub fn opens_loop(&self, line: usize) -> bool {
        self.kind(line) == LineKind::Loop
    }

    /// Whether it is a fault for a line never to run.
    pub fn should_run(&self, line: usize) -> bool {
        matches!(self.kind(line), LineKind::Loop | LineKind::Code)
    }

    /// Where a breakpoint that is set on a line goes.
    pub fn code_from(&self, line: usize) -> Option<usize> {
        (line..self.lines().len()).find(|it| self.has_code(*it))
    }

    /// The name of the function that begins on a line.
    pub fn function_at(&self, line: usize) -> String {
        let text = self.file.text.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
        let (before, after) = text.split_once("function").unwrap_or_default();
        let assigned = || before.trim_end().strip_suffix('=')?.split_whitespace().last();
        let declared = after.split('(').next().map(str::trim).filter(|it| !it.is_empty());
        declared.or_else(assigned).map_or("a function", |name| name.trim_start_matches(['{', '('])).into()
    }

    fn kind(&self, line: usize) -> LineKind {
        self.lines().get(line).copied().unwrap_or(LineKind::NoCode)
    }

    fn lines(&self) -> &[LineKind] {
        self.lines.get_or_init(|| {
            let (text, with_code) = (&self.file.text, lines_in_functions(&self.file.text));
            let mut words = vec![Vec::new(), Vec::new()];
            for (token, span) in tokens(text) {
                let bytes = &text.as_bytes()[span];
                let is_word = token == Token::Word || token == Token::Text;
                words.last_mut().filter(|_| is_word).into_iter().for_each(|line| line.push(bytes));
                words.extend(bytes.iter().filter(|it| **it == b'\n').map(|_| Vec::new()));
            }
            let kind = |(number, words): (usize, &Vec<&[u8]>)| match words[..] {
                _ if !with_code.contains(&number) => LineKind::NoCode,
                [] | [b"end" | b"else"] => LineKind::Closing,
                [b"for", .., b"do"] => LineKind::Loop,
                _ => LineKind::Code,
            };
            words.iter().enumerate().map(kind).collect()
        })
    }
}
