//! Makes a script ask before it assigns to a field: `a.b.c = 1` becomes `guard(a.b).c = 1`.
//!
//! So entities, cells, parameters and libraries can be ordinary tables, which are quick to read, and still read-only.
//! `protection.lua` holds the guard itself.

use std::ops::Range;

use super::compile::Edit;
use super::lexer::{Token, tokens};

const OPERATOR_WORDS: &str = "and break else elseif false for goto in local nil not or return then true while";

/// An expression that could be assigned to, such as `a.b[c]` or `f(x).y`, as far as it has been read.
#[derive(Clone, Default)]
struct Target<'s> {
    start: usize,
    /// The last `.` or `[`, unless a call follows it, with how Lua's messages would name what comes before it.
    index: Option<(usize, Name<'s>)>,
    name: Name<'s>,
}

/// As in `("field", "b")`.
type Name<'s> = Option<(&'static str, &'s str)>;

/// What is open inside one block or one pair of brackets.
#[derive(Default)]
struct Level<'s> {
    /// In a table constructor, `=` assigns nothing.
    is_constructor: bool,
    /// Those before the commas, as in `a.x, b.y = 1, 2`.
    listed: Vec<Target<'s>>,
    current: Option<Target<'s>>,
}

/// `source` must be valid Lua.
pub fn guarded_assignments(source: &str, guard: &str) -> Vec<Edit> {
    let is_code = |(token, span): &(Token, Range<usize>)| {
        *token != Token::Comment && source.as_bytes()[span.start] > b' ' && source.is_char_boundary(span.start)
    };
    let mut words = tokens(source).filter(is_code);
    let (mut edits, mut outer, mut level, mut previous) = (Vec::new(), Vec::new(), Level::default(), "");
    while let Some((token, span)) = words.next() {
        let word = source.get(span.clone()).unwrap_or_default();
        let is_doubled = || source[span.end..].starts_with(word) || source[..span.start].ends_with(word);
        let is_name = token == Token::Word
            && !word.starts_with(|first: char| first.is_ascii_digit())
            && !OPERATOR_WORDS.split(' ').any(|it| it == word);
        match (word, &mut level.current) {
            ("function", _) => {
                let header: Vec<_> =
                    words.by_ref().map(|(_, span)| span).take_while(|it| &source[it.clone()] != ")").collect();
                edits.extend(guarded_definition(source, span, &header, guard));
                level.current = None;
                outer.push(std::mem::take(&mut level));
            }
            ("do" | "if" | "repeat", _) => outer.push(Level { current: None, ..std::mem::take(&mut level) }),
            ("end" | "until" | ")" | "]" | "}", _) => level = outer.pop().unwrap_or_default(),
            ("." | ":", Some(target)) if !is_doubled() => {
                target.index = Some((span.start, target.name));
                target.name = words.next().map(|(_, name)| ("field", &source[name]));
            }
            ("(" | "[" | "{", current) => {
                match current {
                    Some(target) => {
                        (target.index, target.name) = ((word == "[").then_some((span.start, target.name)), None)
                    }
                    None if word == "(" => level.begin(Target { start: span.start, ..Target::default() }, previous),
                    None => {}
                }
                outer.push(std::mem::replace(&mut level, Level { is_constructor: word == "{", ..Level::default() }));
            }
            (",", current) => level.listed.extend(current.take()),
            ("=", Some(_)) if !level.is_constructor && !is_doubled() => {
                for Target { start, index, .. } in level.listed.drain(..).chain(level.current.take()) {
                    edits.extend(
                        index
                            .into_iter()
                            .flat_map(|(at, name)| [(start..start, format!(" {guard}(")), (at..at, closing(name))]),
                    );
                }
            }
            (_, Some(target)) if token == Token::Text => (target.index, target.name) = (None, None),
            _ if is_name => {
                level.begin(Target { start: span.start, index: None, name: Some(("local", word)) }, previous)
            }
            (_, current) => *current = None,
        }
        previous = word;
    }
    edits
}

impl<'s> Level<'s> {
    fn begin(&mut self, target: Target<'s>, previous_word: &str) {
        if previous_word != "," {
            self.listed.clear();
        }
        self.current = Some(target);
    }
}

/// The guard needs the name for its message when there is nothing to index.
fn closing(name: Name) -> String {
    name.map_or(")".into(), |(kind, name)| format!(",\"{kind} '{name}'\")"))
}

/// `function a.b:c(x)` becomes `guard(a.b).c = function(self, x)`. `header` is what follows the keyword, up to `)`.
fn guarded_definition(source: &str, keyword: Range<usize>, header: &[Range<usize>], guard: &str) -> Vec<Edit> {
    let word = |span: &Range<usize>| source.get(span.clone()).unwrap_or_default();
    let (path, parameters) = header.split_at(header.iter().position(|it| word(it) == "(").unwrap_or(0));
    let ([before @ .., holder, separator, _], [bracket, parameters @ ..]) = (path, parameters) else {
        return Vec::new();
    };
    let own = match (word(separator), parameters) {
        (":", []) => "self",
        (":", _) => "self,",
        _ => "",
    };
    let name = Some((if before.is_empty() { "local" } else { "field" }, word(holder)));
    vec![
        (keyword, format!(" {guard}(")),
        (separator.clone(), closing(name) + "."),
        (bracket.clone(), format!("=function({own}")),
    ]
}
