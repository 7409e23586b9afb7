//! Counts the steps that Lua would take to match a pattern, before it is let loose on the text.
//!
//! Nothing can stop Lua's matcher once it runs, and some patterns take it years. This walks the same way through the
//! text, and gives up at a limit. The answer that a script gets is always Lua's own.

/// Lua refuses a pattern that needs more.
const MAX_DEPTH: usize = 200;

/// The limit was passed, or the pattern is one that Lua will refuse.
struct Stop;

struct Trial<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    /// Where each starts and, once it is closed, ends.
    captures: Vec<(usize, Option<usize>)>,
    steps: u64,
    limit: u64,
}

/// The steps to the first match from `start`, or to find `all`. It stops counting soon after `limit`.
pub fn steps(text: &[u8], pattern: &[u8], mut start: usize, is_anchored: bool, all: bool, limit: u64) -> u64 {
    let mut trial = Trial { text, pattern, captures: Vec::new(), steps: 0, limit };
    let mut last_end = None;
    while start <= text.len() {
        trial.captures.clear();
        match trial.run(start, usize::from(is_anchored), 0) {
            Ok(Some(end)) if all && !is_anchored && last_end != Some(end) => (start, last_end) = (end, Some(end)),
            Ok(found) if !is_anchored && (all || found.is_none()) => start += 1,
            _ => break,
        }
    }
    trial.steps
}

impl Trial<'_> {
    /// Where a match of the pattern from `item` on ends, if there is one at `at`.
    fn run(&mut self, mut at: usize, mut item: usize, depth: usize) -> Result<Option<usize>, Stop> {
        loop {
            self.steps += 1;
            if self.steps > self.limit || depth > MAX_DEPTH {
                return Err(Stop);
            }
            let (text, pattern) = (self.text, self.pattern);
            let (length, next) = match pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == text.len()).then_some(at)),
                [bracket @ (b'(' | b')'), ..] => return self.capture(bracket == b'(', at, item, depth),
                [b'%', b'b', open, close, ..] => (self.balanced(at, open, close), item + 4),
                [b'%', b'f', ..] => {
                    let set = class_at(&pattern[item + 2..])?;
                    let holds = |at: Option<usize>| is_in(set, at.and_then(|at| text.get(at).copied()).unwrap_or(0));
                    ((!holds(at.checked_sub(1)) && holds(Some(at))).then_some(0), item + 2 + set.len())
                }
                [b'%', digit @ b'0'..=b'9', ..] => {
                    let Some(&(from, Some(to))) = self.captures.get(usize::from(digit.wrapping_sub(b'1'))) else {
                        return Err(Stop);
                    };
                    // A position capture ends before it starts, and equals no text.
                    let earlier = text.get(from..to);
                    self.steps += earlier.map_or(0, |it| it.len() as u64 / 32);
                    (earlier.filter(|it| text[at..].starts_with(it)).map(<[u8]>::len), item + 2)
                }
                _ => {
                    let class = class_at(&pattern[item..])?;
                    self.steps += class.len() as u64 / 8;
                    let (next, fits) = (item + class.len(), text.get(at).is_some_and(|byte| is_in(class, *byte)));
                    match (pattern.get(next), fits) {
                        (Some(b'*' | b'-' | b'?'), false) => (Some(0), next + 1),
                        (Some(b'?'), true) => match self.run(at + 1, next + 1, depth + 1)? {
                            None => (Some(0), next + 1),
                            found => return Ok(found),
                        },
                        (Some(&how @ (b'*' | b'-' | b'+')), true) => {
                            return self.repeat(class, how, at, next + 1, depth);
                        }
                        _ => (fits.then_some(1), next),
                    }
                }
            };
            let Some(length) = length else { return Ok(None) };
            (at, item) = (at + length, next);
        }
    }

    fn repeat(&mut self, class: &[u8], how: u8, at: usize, rest: usize, depth: usize) -> Result<Option<usize>, Stop> {
        let (text, cost) = (self.text, 1 + class.len() as u64 / 8);
        let fits = |at: &usize| text.get(*at).is_some_and(|byte| is_in(class, *byte));
        let longest =
            if how == b'-' { 0 } else { (at..).take_while(fits).take((self.limit / cost) as usize + 1).count() };
        self.steps += longest as u64 * cost;
        let mut end = at + longest;
        loop {
            match self.run(end, rest, depth + 1)? {
                None if how == b'-' && fits(&end) => (end, self.steps) = (end + 1, self.steps + cost - 1),
                None if how != b'-' && end > at + usize::from(how == b'+') => end -= 1,
                found => return Ok(found),
            }
        }
    }

    fn capture(&mut self, opens: bool, at: usize, item: usize, depth: usize) -> Result<Option<usize>, Stop> {
        if opens {
            let is_position = self.pattern.get(item + 1) == Some(&b')');
            self.captures.push(if is_position { (1, Some(0)) } else { (at, None) });
            let found = self.run(at, item + 1 + usize::from(is_position), depth + 1);
            self.captures.pop();
            return found;
        }
        let open = self.captures.iter().rposition(|(_, end)| end.is_none()).ok_or(Stop)?;
        self.captures[open].1 = Some(at);
        let found = self.run(at, item + 1, depth + 1);
        self.captures[open].1 = None;
        found
    }

    /// The length of the text that `%b` matches here.
    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Option<usize> {
        let (rest, mut depth) = (self.text[at..].strip_prefix(&[open])?, 1);
        let last = rest.iter().position(|byte| {
            depth += if *byte == close { -1 } else { i64::from(*byte == open) };
            depth == 0
        });
        self.steps += last.unwrap_or(rest.len()) as u64;
        last.map(|last| last + 2)
    }
}

/// The part of a pattern that stands for one character: `a`, `%d` or `[^a-z]`.
fn class_at(pattern: &[u8]) -> Result<&[u8], Stop> {
    let mut length = if pattern.first() == Some(&b'%') { 2 } else { 1 };
    if let [b'[', rest @ ..] = pattern {
        length += usize::from(rest.first() == Some(&b'^'));
        // The first member may be `]` itself.
        while {
            length += if *pattern.get(length).ok_or(Stop)? == b'%' { 2 } else { 1 };
            pattern.get(length) != Some(&b']')
        } {}
        length += 1;
    }
    pattern.get(..length).ok_or(Stop)
}

fn is_in(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => is_of_kind(*letter, byte),
        [b'[', b'^', members @ .., _] => !is_among(members, byte),
        [b'[', members @ .., _] => is_among(members, byte),
        _ => class == [byte],
    }
}

fn is_among(mut members: &[u8], byte: u8) -> bool {
    loop {
        let found;
        (found, members) = match members {
            [] => return false,
            [b'%', letter, rest @ ..] => (is_of_kind(*letter, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [one, rest @ ..] => (*one == byte, rest),
        };
        if found {
            return true;
        }
    }
}

fn is_of_kind(letter: u8, byte: u8) -> bool {
    let is_it = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    is_it == letter.is_ascii_lowercase()
}
