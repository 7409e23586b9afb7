//! Opening a file at a line in the designer's editor.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

const EDITOR_VARIABLE: &str = "PELL_EDITOR";
/// Tried in turn when that is not set. The system's own choice, which knows no lines, comes last.
const EDITORS: [&str; 3] = ["code --goto {file}:{line}", "zed {file}:{line}", "subl {file}:{line}"];
const TEXT_FILES: [&str; 8] = ["lua", "yaml", "yml", "csv", "tsv", "tmx", "tsx", "tx"];

pub fn open(root: &Path, file: &str, line: usize) -> Result<(), String> {
    // A scenario is named as it was on the command line; the files of packs are always under the root.
    let as_typed = (!file.starts_with("scripts/") && !file.starts_with("content/")).then(|| file.into());
    let path = [root.join(file)].into_iter().chain(as_typed).find(|path| path.is_file());
    let path = path.ok_or_else(|| {
        format!("{file} is built in. `pell copy {}` puts it in your project.", file.split('/').nth(1).unwrap_or("PACK"))
    })?;
    let launch = |template: &str| {
        let fill = |word: &str| word.replace("{line}", &line.to_string()).replace("{file}", &path.to_string_lossy());
        let words = split(template).ok_or_else(|| io::Error::other("a quote is not closed"))?;
        let file = (!template.contains("{file}")).then(|| fill("{file}"));
        let mut words = words.iter().map(|word| fill(word)).chain(file);
        let name = words.next().unwrap_or_default();
        // On Windows `code` is `code.cmd`, and `Command` looks only for an `.exe`.
        let program = which::which(&name).map_err(|_| io::Error::other(format!("there is no program `{name}`")))?;
        let mut editor = Command::new(program).args(words).stdin(Stdio::null()).spawn()?;
        std::thread::spawn(move || editor.wait());
        Ok(())
    };
    let opened: io::Result<()> = match std::env::var(EDITOR_VARIABLE) {
        Ok(template) => launch(&template),
        Err(_) if EDITORS.iter().any(|template| launch(template).is_ok()) => Ok(()),
        // A stranger's recording can name any file, and the system might run it.
        Err(_) if path.extension().is_some_and(|it| TEXT_FILES.iter().any(|known| it.eq_ignore_ascii_case(known))) => {
            open::that_detached(&path)
        }
        Err(_) => Err(io::Error::other("none was found")),
    };
    opened.map_err(|error| format!("Cannot open an editor: {error}. Set {EDITOR_VARIABLE}, as in `{}`.", EDITORS[0]))
}

/// A command line's words, by the system's own rules for quotes and backslashes.
fn split(line: &str) -> Option<Vec<String>> {
    #[cfg(windows)]
    return Some(winsplit::split(line));
    #[cfg(not(windows))]
    shlex::split(line)
}
