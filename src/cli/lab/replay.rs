//! The command that plays one fight of a study again.

use std::path::PathBuf;

use crate::study::{DEFAULT_LIMIT, Point, Results};

/// The folders that were named on the command line, which the printed command has to name too.
pub struct Replay {
    pub root: Option<PathBuf>,
    pub against: Option<PathBuf>,
}

impl Replay {
    /// `is_base` picks the other side of a comparison.
    pub fn command(&self, results: &Results, point: &Point, is_base: bool, seed: u64) -> String {
        let mut words = vec!["pell".into(), "run".into(), point.scenario.clone(), "--seed".into(), seed.to_string()];
        let settings = if is_base { point.base_settings() } else { &point.settings };
        words.extend(settings.iter().flat_map(|setting| ["--set".into(), setting.to_string()]));
        if let Some(root) = self.against.as_ref().filter(|_| is_base).or(self.root.as_ref()) {
            words.extend(["--root".into(), root.display().to_string()]);
        }
        words.push("--play-on".into());
        if results.limit != DEFAULT_LIMIT {
            words.extend(["--limit".into(), format!("{}t", results.limit)]);
        }
        words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    }

    /// The error of a fight that failed, with the command that shows it again.
    pub fn first_failure(&self, results: &Results) -> Option<String> {
        results.points.iter().find_map(|point| {
            let (side, failure) =
                point.sides().enumerate().find_map(|(side, it)| Some((side, it.failure.as_ref()?)))?;
            let preface = if side == 0 { "" } else { "That is on the base side. " };
            let command = self.command(results, point, side > 0, failure.seed);
            Some(format!("{}\n\n{preface}See it with: {command}", failure.text))
        })
    }
}

/// Double quotes work in every shell, so they are used wherever a shell reads nothing special inside them.
pub fn quoted(word: &str) -> String {
    if word.chars().all(|it| it.is_alphanumeric() || "_-./=%+:".contains(it)) {
        word.into()
    } else if cfg!(windows) || !word.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
