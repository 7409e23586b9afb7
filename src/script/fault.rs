//! From a Lua error to a problem that points into a designer's script.

use mlua::Error;

use super::compile::Checks;
use super::{Vm, budget};
use crate::content::{File, Locals, Message, Problem};

const MAX_FRAMES: usize = 12;

impl Vm {
    pub(super) fn explain_fault(&self, error: &Error) -> Problem {
        let is_runaway = self.shared.budget.has_run_too_long();
        let noted = self.call_unlimited::<(Option<String>, Option<Vec<String>>)>("take_locals", ());
        let culprit = self.call_unlimited("culprit", ());
        let (script, landmark): (Option<String>, Option<String>) = culprit.unwrap_or_default();

        let text = root_message(error);
        let (message, trailing) = text.split_once("\nstack traceback:").unwrap_or((&text, ""));
        let frames: Vec<_> =
            traceback(error).unwrap_or(trailing).lines().filter_map(|it| self.script_line(it)).collect();
        let raised_at = self.script_line(message);
        let message = advise(root_cause(error), raised_at.map_or_else(|| strip_position(message), |(.., rest)| rest));

        let running = script.and_then(|script| self.shared.content.sources.files.get(&script)).map(|file| &**file);
        let own_frame = frames.iter().copied().find(|(file, ..)| Some(&file.path) == running.map(|it| &it.path));
        let landmark = running.zip(landmark).and_then(|(file, text)| Some((file, file.line_with(&text)?, "")));
        // A runaway is stopped wherever it happens to be, which is often in a library that it keeps calling. And a
        // built-in library mostly fails because of what a designer's script has passed to it.
        let is_callers_fault = is_runaway
            || raised_at.or(frames.first().copied()).is_some_and(|(file, ..)| Checks::for_script(file) != Checks::All)
                && running.is_some_and(|file| Checks::for_script(file) == Checks::All);
        // A function that ends in `return call()` leaves no frame, so the line where it starts has to do.
        let located = (own_frame.filter(|_| is_callers_fault).or(raised_at))
            .or(landmark.filter(|_| own_frame.is_none()))
            .or(frames.first().copied())
            .or(running.map(|file| (file, 1, "")));
        let mut problem = match located {
            Some((file, line, _)) => Problem::at(file, line, column(file, line, &message), message),
            None => Problem::new(message),
        };
        problem.unknown_name = root_cause(error).downcast_ref::<Message>().and_then(|it| it.unknown_name.clone());
        problem.traceback = frames.iter().map(|(file, line, rest)| describe_frame(file, *line, rest)).collect();
        if let Ok((Some(place), Some(values))) = noted {
            problem.locals = Some(Box::new(Locals { place, values }));
        }
        problem.traceback.dedup();
        problem.traceback.truncate(MAX_FRAMES);
        if self.shared.imagination.has_failed.get() {
            problem.traceback.insert(0, "in a future that a script was imagining, and not yet in the fight".into());
        }
        problem
    }

    /// The first call takes note of all that the scripts hold outside the world. A later one names what has changed.
    #[cfg(feature = "cli")]
    pub fn find_leak(&self) -> Option<Problem> {
        let (path, name): (Option<String>, Option<String>) = self.call_unlimited("find_leak", ()).ok()?;
        let (file, name) = (self.shared.content.sources.files.get(&path?)?, name?);
        let line = file.line_with(&format!("local {name}")).or_else(|| file.line_with(&name)).unwrap_or(1);
        let message = format!(
            "`{name}` changes during a fight, and would leak into the next or be lost on a reload; \
             keep it in `self.state`, not in a file-level local"
        );
        Some(Problem::at(file, line, column(file, line, &message), message))
    }

    /// Splits `scripts/pack/file.lua:12: rest`. Lua shortens a long path to `...` and its tail.
    fn script_line<'a>(&'a self, text: &'a str) -> Option<(&'a File, usize, &'a str)> {
        let (path, rest) = text.trim_start().split_once(".lua:")?;
        let (line, rest) = rest.split_once(':')?;
        let (files, path) = (&self.shared.content.sources.files, format!("{path}.lua"));
        let file = match path.strip_prefix("...") {
            Some(tail) => files.values().find(|file| file.path.ends_with(tail.trim_start_matches('\u{fffd}'))),
            None => files.get(&path),
        };
        Some((file?, line.parse().ok()?, rest.trim_start()))
    }
}

fn root_cause(error: &Error) -> &Error {
    match error {
        Error::CallbackError { cause, .. } | Error::BadArgument { cause, .. } => root_cause(cause),
        other => other,
    }
}

pub fn root_message(error: &Error) -> String {
    match root_cause(error) {
        Error::RuntimeError(message) | Error::SyntaxError { message, .. } | Error::MemoryError(message) => {
            message.clone()
        }
        Error::FromLuaConversionError { from, to, .. } => {
            let is_text = to.to_lowercase().contains("str");
            format!("expected {}, found {from}", if is_text { "text" } else { "another type of value" })
        }
        other => other.to_string(),
    }
}

/// The innermost, which reaches deepest.
fn traceback(error: &Error) -> Option<&str> {
    match error {
        Error::CallbackError { traceback: own, cause } => traceback(cause).or(Some(own)),
        _ => None,
    }
}

/// Drops a position inside Pell's own Lua, which means nothing to a designer.
fn strip_position(message: &str) -> &str {
    message.strip_prefix("pell/").and_then(|rest| rest.split_once(": ")).map_or(message, |(_, rest)| rest)
}

fn advise(error: &Error, message: &str) -> String {
    match error {
        Error::MemoryError(_) => {
            let limit = budget::MAX_MEMORY >> 20;
            format!(
                "this script used up Lua's {limit} MiB of memory; look for a table or string that grows without end"
            )
        }
        // Lua has no other sign of this error.
        _ if message.starts_with("stack overflow") || message.ends_with("stack overflow") => {
            "calls nest too deep (stack overflow); look for a function that calls itself without end".into()
        }
        Error::SyntaxError { .. } => {
            format!("invalid Lua: {message}; look here and just above for a missing `end`, `then`, comma or bracket")
        }
        _ => message.chars().take(2000).collect(),
    }
}

/// Lua gives no column, but its messages quote the word at fault.
fn column(file: &File, line: usize, message: &str) -> Option<usize> {
    let source = file.text.lines().nth(line.checked_sub(1)?)?;
    let quoting = message.rsplit_once(" near ").map_or(message, |(_, near)| near);
    let word = quoting.split(['\'', '`']).nth(1).filter(|word| !word.is_empty())?;
    source.find(word).map(|at| source[..at].chars().count() + 1)
}

fn describe_frame(file: &File, line: usize, rest: &str) -> String {
    let name = rest.split('\'').nth(1).filter(|name| !name.contains('?')).map(|name| format!(" in {name}"));
    format!("{}:{line}{}", file.path, name.unwrap_or_default())
}
