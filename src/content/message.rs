//! What a problem says, and the advice for a name that is not known.

use crate::world::Name;

/// The text of a problem, with what code needs to know of it, so that no code has to read the text.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{text}")]
pub struct Message {
    pub text: String,
    /// Set if the trouble is that nothing has this name.
    pub unknown_name: Option<Name>,
}

impl Message {
    /// As [`unknown`] words it.
    pub fn unknown<'a>(what: &str, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        Self { text: unknown(what, name, candidates), unknown_name: Some(name.into()) }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, unknown_name: None }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text
    }
}

/// The candidate that `name` is most likely a misspelling of.
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = name.to_lowercase().replace([' ', '-'], "_").chars().take(200).collect();
    let length = name.chars().count();
    let tolerance = (length / 3).clamp(1, 3);
    let near = candidates.into_iter().filter(|it| it.chars().count().abs_diff(length) <= tolerance);
    let scored = near.map(|it| (strsim::damerau_levenshtein(&name, &it.to_lowercase()), it));
    scored.filter(|(distance, _)| *distance <= tolerance).min().map(|(_, candidate)| candidate)
}

/// Says that `name` is no known `what`, with the nearest candidate or else a list of them.
pub fn unknown<'a>(what: &str, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    format!("unknown {what} `{name}`; {}", advice(name, candidates))
}

/// What to write in place of a name that is none of the candidates.
pub fn advice<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 18;
    let mut candidates: Vec<_> = candidates.into_iter().collect();
    candidates.sort_unstable();
    candidates.dedup();
    match suggest(name, candidates.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if candidates.is_empty() => "there are none to choose from".into(),
        None if candidates.len() > LISTED => format!("the choices include {}", candidates[..LISTED].join(", ")),
        None => format!("the choices are {}", candidates.join(", ")),
    }
}
