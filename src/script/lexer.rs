//! Just enough of Lua's grammar to tell code from comments and strings.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// A name, a keyword or part of a number.
    Word,
    Comment,
    Text,
    /// Spaces, or any other single byte.
    Other,
}

/// Together they cover the whole source.
pub fn tokens(source: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (token, length) = first_token(source.as_bytes().get(start..).filter(|rest| !rest.is_empty())?);
        start += length;
        Some((token, start - length..start))
    })
}

fn first_token(rest: &[u8]) -> (Token, usize) {
    let run = |keeps: fn(&u8) -> bool| rest.iter().take_while(|byte| keeps(byte)).count();
    match rest {
        [b'-', b'-', after @ ..] => {
            (Token::Comment, long_bracket(after).map_or_else(|| run(|byte| !b"\r\n".contains(byte)), |it| it + 2))
        }
        [b'"' | b'\'', ..] => (Token::Text, quoted(rest)),
        [b' ', ..] => (Token::Other, run(|byte| *byte == b' ')),
        [b'[', ..] => long_bracket(rest).map_or((Token::Other, 1), |length| (Token::Text, length)),
        _ => match run(|byte| byte.is_ascii_alphanumeric() || *byte == b'_') {
            0 => (Token::Other, 1),
            length => (Token::Word, length),
        },
    }
}

/// The length of `[==[ ... ]==]`, if one starts here.
fn long_bracket(rest: &[u8]) -> Option<usize> {
    let level = rest.strip_prefix(b"[")?.iter().take_while(|byte| **byte == b'=').count();
    let body = rest[1 + level..].strip_prefix(b"[")?;
    let closer = [b"]", &rest[1..1 + level], b"]"].concat();
    let end = body.windows(closer.len()).position(|window| window[0] == b']' && window == closer);
    Some(end.map_or(rest.len(), |end| end + 2 * closer.len()))
}

fn quoted(rest: &[u8]) -> usize {
    let mut index = 1;
    while index < rest.len() && rest[index] != rest[0] {
        index += if rest[index] == b'\\' { 2 } else { 1 };
    }
    rest.len().min(index + 1)
}
