//! Makes a script count its own work, so that one which never ends can be stopped.
//!
//! Lua's instruction hook would do the same, and makes every instruction several times slower. Only a loop, a `goto`
//! or a call can run code twice, so a countdown at each of those is enough.

use super::lexer::{Token, tokens};

/// The countdown's name begins with this.
pub const COUNTER: &str = "pell_meter";

/// The source with its countdowns, each on the line that it guards. The chunk takes one argument: a function that
/// charges for a countdown and returns its length.
pub fn metered(source: &str) -> String {
    // A name that the script does not use is one that it cannot reset.
    let taken = source.match_indices(COUNTER).map(|(at, _)| &source[at + COUNTER.len()..]);
    let padding = taken.map(|rest| 1 + rest.bytes().take_while(|byte| *byte == b'_').count()).max().unwrap_or(0);
    let left = format!("{COUNTER}{}", "_".repeat(padding));
    // Through a local, so that the countdown is fetched once.
    let count = format!(" do local n={left}-1 {left}=n if n<0 then {left}={left}_() end end ");

    let (mut text, mut copied, mut is_in_header) = (format!("local {left},{left}_=0,...;"), 0, false);
    for (token, span) in tokens(source) {
        let at = match (token, &source.as_bytes()[span.clone()]) {
            (Token::Word, b"do" | b"repeat") => span.end,
            (Token::Word, b"goto") => span.start,
            (Token::Other, b")") if std::mem::take(&mut is_in_header) => span.end,
            (Token::Word, b"function") => {
                is_in_header = true;
                continue;
            }
            _ => continue,
        };
        text.extend([&source[copied..at], &count]);
        copied = at;
    }
    text + &source[copied..]
}
