//! A script as the linter reads it, with its code told apart from its comments and strings.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;

use super::lexer::{Token, tokens};
use super::memo::Memo;
use crate::content::File;

pub struct Code {
    /// The text with its comments and strings blanked out, so that offsets stay true.
    pub bare: String,
    /// What is between the quotes of each short string.
    strings: Vec<Range<usize>>,
    /// The names and symbols of `bare`.
    words: Vec<Range<usize>>,
}

impl Code {
    pub fn of(file: &File) -> Arc<Self> {
        static READ: Memo<Arc<Code>> = Memo::new();
        let Ok(code) = READ.get::<Infallible>(&file.path, &file.text, || Ok(Arc::new(Self::read(&file.text))));
        code
    }

    fn read(text: &str) -> Self {
        let (mut bare, mut strings, mut words) = (text.as_bytes().to_vec(), Vec::new(), Vec::new());
        for (token, span) in tokens(text) {
            match (token, &bare[span.clone()]) {
                (Token::Text, [first @ (b'"' | b'\''), .., last]) if first == last => {
                    strings.push(span.start + 1..span.end - 1);
                    bare[span].fill(b' ');
                }
                (Token::Text | Token::Comment, _) => bare[span].fill(b' '),
                (_, [first, ..]) if first.is_ascii_graphic() => words.push(span),
                _ => {}
            }
        }
        Self { bare: String::from_utf8_lossy(&bare).into(), strings, words }
    }

    pub fn strings(&self) -> impl Iterator<Item = Range<usize>> {
        self.strings.iter().cloned()
    }

    /// The strings that are the whole of a call's first argument.
    pub fn first_arguments(&self) -> impl Iterator<Item = Range<usize>> {
        self.strings().filter(|it| {
            self.bare[..it.start - 1].ends_with('(') && self.bare[it.end + 1..].trim_start().starts_with([',', ')'])
        })
    }

    /// Whether it has `function x:name(`, `function x.name(` or `name = function`.
    pub fn defines(&self, name: &str) -> bool {
        if !self.bare.contains(name) {
            return false;
        }
        let words: Vec<_> = self.words().collect();
        let follows_function = |at: usize| {
            let mut path = words[..at].rchunks(2).skip_while(|pair| matches!(pair, [_, "." | ":"]));
            path.next().is_some_and(|pair| pair.last() == Some(&"function"))
        };
        (0..words.len())
            .any(|at| words[at] == name && (follows_function(at) || words[at + 1..].starts_with(&["=", "function"])))
    }

    /// What its handlers call their payloads, as in `on_hit = function(self, strike)`.
    pub fn payload_names(&self) -> impl Iterator<Item = &str> {
        let words: Vec<_> = self.words().collect();
        let name = move |at: usize| match words[at..] {
            [handler, "=", "function", "(", _, ",", payload, ..] | [handler, "(", "self", ",", payload, ..] => {
                (handler.starts_with("on_") || handler == "run").then_some(payload)
            }
            _ => None,
        };
        (0..self.words.len()).filter_map(name)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|span| &self.bare[span.clone()])
    }
}
