//! Makes a script count its own work, so that one which never ends can be stopped.
//!
//! Lua's instruction hook would do the same, and makes every instruction several times slower. Only a loop, a `goto`
//! or a call can run code twice, so a countdown at each of those is enough.

use super::compile::Edit;
use super::lexer::{Token, tokens};

/// The edits that add the countdowns, each on the line that it guards. They keep the count in the local `left`, and
/// call `charge` when it runs out. Unless it `counts_all`, calls and walks through a table are free.
pub fn countdowns(source: &str, left: &str, charge: &str, counts_all: bool) -> Vec<Edit> {
    // Through a local, so that the countdown is fetched once.
    let count = format!(" do local {left}n={left}-1 {left}={left}n if {left}n<0 then {left}={charge}() end end ");
    let (mut edits, mut is_in_header, mut loop_start) = (Vec::new(), false, None);
    for (token, span) in tokens(source) {
        let at = match (token, &source.as_bytes()[span.clone()]) {
            (Token::Word, b"for") => {
                loop_start = Some(span.end).filter(|_| !counts_all);
                continue;
            }
            (Token::Word, b"do")
                if loop_start.take().is_some_and(|start| walks_a_table(&source[start..span.start])) =>
            {
                continue;
            }
            (Token::Word, b"do" | b"repeat") => span.end,
            (Token::Word, b"goto") => span.start,
            (Token::Other, b")") if std::mem::take(&mut is_in_header) => span.end,
            (Token::Word, b"function") => {
                is_in_header = counts_all;
                continue;
            }
            _ => continue,
        };
        edits.push((at..at, count.clone()));
    }
    edits
}

fn walks_a_table(loop_header: &str) -> bool {
    ["#", "pairs(", " in next,"].iter().any(|sign| loop_header.contains(sign))
}
