//! Finds misspelt names in a script without running it, so that `check` sees them before a fight does.

use rustc_hash::FxHashSet;

use super::code::Code;
use crate::content::{Content, Definition, File, Message, Problem, Problems, advice};

/// The functions that the engine calls by name.
const HOOKS: [&str; 8] = ["created", "removed", "stats_changed", "think", "display", "validate", "options", "release"];

type Check = fn(&Content, &str) -> Result<(), Message>;

/// The calls whose first argument is a declared name.
const NAMING_CALLS: [(&[&str], Check); 3] = [
    (&[":stat(", ":base(", ":set_stat(", ":add_stat(", ":modify(", ":unmodify("], |content, name| {
        content.look_up_stat(name).map(drop)
    }),
    (&[":emit(", "pell.emit(", "pell.event(", "pell.event_type(", "pell.is_heard("], |content, name| {
        content.event(name).map(drop)
    }),
    (&[":attach(", "pell.spawn(", "pell.definition("], |content, name| {
        // Which of several is meant depends on who is running.
        match content.look_up(name, None, None) {
            Err(error) if error.unknown_name.is_some() => Err(error),
            _ => Ok(()),
        }
    }),
];

/// The engine's method names that the project's scripts also give to functions of their own, as an event bus would.
pub fn own_methods(content: &Content) -> Vec<&'static str> {
    let files = content.sources.files.values().filter(|file| file.is_script() && !file.built_in);
    let loaded = files.filter(|file| content.has_pack_of(file));
    let scripts: Vec<_> = loaded.map(|file| Code::of(file)).collect();
    let methods = NAMING_CALLS.iter().flat_map(|(calls, _)| *calls).filter(|call| call.starts_with(':'));
    methods.copied().filter(|call| scripts.iter().any(|it| it.defines(call.trim_matches([':', '('])))).collect()
}

/// A call of one of `own_methods` is checked only if it is made on something that came from the engine.
pub fn check_names(file: &File, content: &Content, own_methods: &[&str], problems: &mut Problems) {
    let code = Code::of(file);
    for literal in code.first_arguments() {
        let before = &code.bare[..literal.start - 1];
        let is_called = |call: &&str| {
            before.strip_suffix(call).is_some_and(|receiver| match call.starts_with(':') {
                true => !own_methods.contains(call) || is_from_the_engine(receiver, &code),
                false => !ends_in_a_name(receiver),
            })
        };
        let check = NAMING_CALLS.iter().find(|(calls, _)| calls.iter().any(is_called));
        if let Some(Err(message)) = check.map(|(_, check)| check(content, &file.text[literal.clone()])) {
            problems.push(problem_at(file, literal.start, message));
        }
    }
}

/// Whether the expression at the end of `before` is an entity's owner, a handler's payload or a field of one.
fn is_from_the_engine(before: &str, code: &Code) -> bool {
    let path = before.rsplit(|c: char| !is_in_a_name(c) && c != '.').next().unwrap_or_default();
    let parts: Vec<_> = path.split('.').collect();
    match parts[..] {
        ["self", "owner"] | ["pell", "world"] => true,
        [payload] | [payload, _] => code.payload_names().any(|name| name == payload),
        _ => false,
    }
}

fn is_in_a_name(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

fn ends_in_a_name(text: &str) -> bool {
    text.ends_with(is_in_a_name) || (text.ends_with('.') && !text.ends_with(".."))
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
    let events = content.events.values().chain(content.silenced_events.values());
    let by_role = events.flat_map(|event| &event.heard_by).map(|(_, handler)| handler.to_string());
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
    let code = Code::of(file);
    let place_of = |name: &str| code.bare.find(name).or(file.text.find(name)).unwrap_or(0);

    for name in functions.iter().filter(|name| name.starts_with("on_") && !handlers.contains(*name)) {
        let message = Message::unknown("event handler", name, handlers.iter().map(String::as_str));
        problems.push(problem_at(file, place_of(name), message));
    }

    for name in functions.iter().filter(|name| !handlers.contains(*name)) {
        let is_near = |hook: &&&str| hook.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(hook, name) == 1;
        if let Some(hook) = HOOKS.iter().find(is_near).filter(|_| !code.strings().any(|it| file.text[it] == **name)) {
            let problem = problem_at(file, place_of(name), format!("nothing calls `{name}`; did you mean `{hook}`?"));
            problems.push(problem.into_warning());
        }
    }

    const PARAMS: &str = "self.params.";
    for (at, _) in
        code.bare.match_indices(PARAMS).filter(|(at, _)| !definition.is_abstract && !ends_in_a_name(&code.bare[..*at]))
    {
        let start = at + PARAMS.len();
        let name = code.bare[start..].split(|symbol| !is_in_a_name(symbol)).next().unwrap_or_default();
        if !definition.fields.contains_key(name) && !definition.params.contains_key(name) {
            let advice = advice(name, definition.fields.keys().map(|it| &**it));
            let text = format!("unknown parameter `{name}` of `{}`; {advice}", definition.id);
            problems.push(problem_at(file, start, Message { text, unknown_name: Some(name.into()) }));
        }
    }
}

fn problem_at(file: &File, offset: usize, message: impl Into<Message>) -> Problem {
    let before = file.text.get(..offset).unwrap_or_default();
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    Problem::at(file, before.matches('\n').count() + 1, Some(column), message)
}
