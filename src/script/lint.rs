//! Finds misspelt names in a script without running it, so that `check` sees them before a fight does.

use std::convert::Infallible;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::lexer::{Token, tokens};
use super::memo::Memo;
use crate::content::{Content, Definition, File, Problem, Problems, Severity, unknown};

/// The functions that the engine calls by name.
const HOOKS: [&str; 7] = ["created", "removed", "think", "display", "validate", "options", "release"];

type Check = fn(&Content, &str) -> Result<(), String>;

/// The calls whose first argument is a declared name.
const NAMING_CALLS: [(&[&str], Check); 3] = [
    (&[":stat(", ":base(", ":set_stat(", ":add_stat(", ":modify(", ":unmodify("], |content, name| {
        content.stat(name).map(drop)
    }),
    (&[":emit(", "pell.emit(", "pell.event(", "pell.event_type("], |content, name| {
        match content.events.contains_key(name) {
            true => Ok(()),
            false => Err(unknown("event", name, content.events.keys().map(|it| &**it))),
        }
    }),
    (&[":attach(", "pell.spawn(", "pell.definition("], |content, name| {
        // Which of several is meant depends on who is running.
        content
            .find(name, None, None)
            .map(drop)
            .or_else(|error| if error.contains("ambiguous") { Ok(()) } else { Err(error) })
    }),
];

pub fn check_names(file: &File, content: &Content, problems: &mut Problems) {
    let code = without_comments(file);
    for (quote, _) in code.match_indices(['"', '\'']).filter(|(quote, _)| code[..*quote].ends_with('(')) {
        let call = NAMING_CALLS.iter().find(|(calls, _)| calls.iter().any(|call| code[..quote].ends_with(call)));
        let literal =
            code[quote + 1..].split_once(['"', '\'']).filter(|(_, rest)| rest.trim_start().starts_with([',', ')']));
        if let Some(Err(message)) = call.zip(literal).map(|((_, check), (name, _))| check(content, name)) {
            problems.push(problem_at(file, quote + 1, message));
        }
    }
}

/// An action needs the functions that run it.
pub fn check_action(definition: &Definition, functions: &[String], problems: &mut Problems) {
    let required =
        definition.action.iter().flat_map(|spec| if spec.hold { &["run", "begin", "release"][..] } else { &["run"] });
    if let Some(missing) =
        required.filter(|_| !definition.is_abstract).find(|it| !functions.iter().any(|known| known == *it))
    {
        definition
            .origin_of("action")
            .report(problems, format!("this action has no `{missing}`; add it to its script"));
    }
}

/// The name of every handler that some event calls.
pub fn handlers(content: &Content) -> FxHashSet<String> {
    let by_role = content.events.values().flat_map(|event| &event.heard_by).map(|(_, handler)| handler.to_string());
    by_role.chain(content.events.keys().map(|it| format!("on_any_{it}"))).collect()
}

/// Checks the handlers that a definition's script has, and the parameters that it reads.
pub fn check_script(
    definition: &Definition,
    file: &File,
    functions: &[String],
    handlers: &FxHashSet<String>,
    problems: &mut Problems,
) {
    let code = without_comments(file);

    for name in functions.iter().filter(|name| name.starts_with("on_") && !handlers.contains(*name)) {
        let message = unknown("event handler", name, handlers.iter().map(String::as_str));
        problems.push(problem_at(file, code.find(name).unwrap_or(0), message));
    }

    for name in functions.iter().filter(|name| !handlers.contains(*name)) {
        let is_near = |hook: &&&str| hook.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(hook, name) == 1;
        if let Some(hook) = HOOKS.iter().find(is_near).filter(|_| !code.contains(&format!("\"{name}\""))) {
            let problem = problem_at(
                file,
                code.find(name).unwrap_or(0),
                format!("nothing calls `{name}`; did you mean `{hook}`?"),
            );
            problems.push(Problem { severity: Severity::Warning, ..problem });
        }
    }

    const PARAMS: &str = "self.params.";
    for (at, _) in code.match_indices(PARAMS).filter(|_| !definition.is_abstract) {
        let start = at + PARAMS.len();
        let name = code[start..].split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
        if !definition.fields.contains_key(name) && !definition.params.contains_key(name) {
            let message = unknown("parameter", name, definition.fields.keys().map(|it| &**it));
            problems.push(problem_at(file, start, message.replacen(';', &format!(" of `{}`;", definition.id), 1)));
        }
    }
}

fn problem_at(file: &File, offset: usize, message: String) -> Problem {
    let before = file.text.get(..offset).unwrap_or_default();
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    Problem::at(file, before.matches('\n').count() + 1, Some(column), message)
}

/// The text with its comments blanked out, so that offsets stay true.
fn without_comments(file: &File) -> Arc<str> {
    static CODE: Memo<Arc<str>> = Memo::new();
    let Ok(code) = CODE.get::<Infallible>(&file.path, &file.text, || {
        let mut code = file.text.as_bytes().to_vec();
        tokens(&file.text).filter(|(token, _)| *token == Token::Comment).for_each(|(_, span)| code[span].fill(b' '));
        Ok(String::from_utf8_lossy(&code).into())
    });
    code
}
