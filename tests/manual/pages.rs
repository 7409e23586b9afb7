//! Plays each page of the manual from top to bottom in a new project, and then checks and tests that project.
//!
//! - A `lua`, `yaml` or `csv` block is a whole file, and its first line is a comment with the file's path.
//! - In an `sh` block, each `pell` command must succeed, or fail if its comment starts with `fails`. Those that open
//!   the window or watch are passed over, and a playtest makes only one run. `cd` enters a project that the page has made.
//!
//! `PELL_PAGE=tutorial cargo test --test manual pages` plays only the pages whose path holds that text.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::support::{REPOSITORY, assert_holds, pell_in};
use crate::{files_in, new_project};

struct Block {
    line: usize,
    language: String,
    text: String,
}

#[test]
fn every_example_in_the_manual_works() {
    let root = Path::new(REPOSITORY);
    let mut pages: Vec<_> =
        files_in(&root.join("docs")).into_iter().map(|(path, text)| (format!("docs/{path}"), text)).collect();
    pages.push(("README.md".into(), fs::read_to_string(root.join("README.md")).unwrap()));
    let wanted = std::env::var("PELL_PAGE").unwrap_or_default();
    pages.retain(|(path, _)| path.ends_with(".md") && !path.starts_with("docs/reference/") && path.contains(&wanted));
    assert!(!pages.is_empty(), "no page's path holds `{wanted}`");

    let failure = |(path, text): &(String, String)| play(text).err().map(|error| format!("{path}:{error}"));
    let failures: Vec<_> = pages.par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n\n"));
}

#[test]
fn a_wrong_example_fails_its_page() {
    let failing_test = "```yaml\n# tests/t.yaml\nruleset: mine\nsteps: [{expect: {tick: 5}}]\n```";
    for (page, complaint) in [
        ("Text\n\n```lua\nreturn {}\n```", "3: this block's first line must be a comment with its path"),
        ("- ```yaml\n  # Just a remark\n  ```", "must be a comment with its path"),
        ("```yaml\n# content/../../a.yaml\n```", "must be a comment with its path"),
        ("```sh\npell run nowhere\n```", "2: `pell run nowhere` exited with 2"),
        ("```sh\npell run yard # fails\n```", "`pell run yard` exited with 0"),
        ("```yaml\n# content/mine/a.yaml\nability: {a: {scrpt: a.lua}}\n```", "did you mean `script`?"),
        (failing_test, "tick: expected"),
        ("```sh\npell check", "1: this block is never closed"),
    ] {
        assert_holds(&play(page).unwrap_err(), complaint);
    }
}

/// An error starts with a line number.
fn play(page: &str) -> Result<(), String> {
    let mut blocks = blocks(page)?;
    blocks.retain(|block| ["lua", "yaml", "yml", "csv", "sh"].contains(&&*block.language));
    if blocks.is_empty() {
        return Ok(());
    }
    let project = new_project();
    let mut here = project.root().to_path_buf();
    for Block { line, language, text } in &blocks {
        if language == "sh" {
            for (number, command) in (line + 1..).zip(text.lines()) {
                run_line(command, &mut here).map_err(|error| format!("{number}: {error}"))?;
            }
            continue;
        }
        let missing = || format!("{line}: this block's first line must be a comment with its path");
        let path = here.join(path_of(language, text).ok_or_else(missing)?);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    let at_end = |error| format!("{}: at the end of the page, {error}", page.lines().count());
    let warnings = run(&["check"], &here, false).map_err(at_end)?;
    if !warnings.is_empty() {
        return Err(at_end(format!("`pell check` warns:\n{warnings}")));
    }
    run(&["test"], &here, false).map(drop).map_err(at_end)
}

fn blocks(page: &str) -> Result<Vec<Block>, String> {
    let (mut blocks, mut lines) = (Vec::new(), (1..).zip(page.lines()));
    while let Some((line, opening)) = lines.next() {
        let Some((margin, language)) = opening.split_once("```") else { continue };
        if margin.contains(char::is_alphabetic) {
            continue;
        }
        let mut text = String::new();
        loop {
            match lines.next().ok_or_else(|| format!("{line}: this block is never closed"))? {
                (_, closing) if closing.trim() == "```" => break,
                (_, inside) => text += &format!("{}\n", inside.get(margin.len()..).unwrap_or_default()),
            }
        }
        blocks.push(Block { line, language: language.trim().into(), text });
    }
    Ok(blocks)
}

fn path_of<'a>(language: &str, text: &'a str) -> Option<&'a str> {
    let (comment, extension) = match language {
        "lua" => ("-- ", ".lua"),
        "csv" => ("# ", ".csv"),
        _ => ("# ", ".yaml"),
    };
    let path = text.lines().next()?.strip_prefix(comment)?;
    (path.ends_with(extension) && !path.contains(' ') && stays_inside(path)).then_some(path)
}

fn stays_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, std::path::Component::Normal(_)))
}

fn run_line(line: &str, here: &mut PathBuf) -> Result<(), String> {
    let (commands, comment) = line.split_once(" # ").unwrap_or((line, ""));
    for command in commands.split("&&") {
        let words = words(command);
        match words.iter().map(|word| &**word).take_while(|word| !["|", ">", ">>"].contains(word)).collect::<Vec<_>>()[..]
        {
            ["cd", folder] if stays_inside(folder) && here.join(folder).is_dir() => here.push(folder),
            ["pell", ref arguments @ ..] if arguments.first() == Some(&"playtest") => {
                drop(run(&[arguments, &["-n", "1"]].concat(), here, comment.starts_with("fails"))?)
            }
            ["pell", ref arguments @ ..] if !never_ends(arguments) => {
                drop(run(arguments, here, comment.starts_with("fails"))?)
            }
            _ => {}
        }
    }
    Ok(())
}

/// Split at the spaces that are outside quotes.
fn words(command: &str) -> Vec<String> {
    let mut is_quoted = false;
    let words = command.split(|c: char| {
        is_quoted ^= c == '"' || c == '\'';
        c.is_whitespace() && !is_quoted
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace(['"', '\''], "")).collect()
}

fn never_ends(arguments: &[&str]) -> bool {
    let asks_for_text = arguments.iter().any(|it| ["-h", "--help", "-V", "--version"].contains(it));
    let opens_window = arguments.first().is_none_or(|first| *first == "play" || first.starts_with('-'));
    !asks_for_text && (opens_window || arguments.contains(&"--watch"))
}

/// Gives its standard error.
fn run(arguments: &[&str], folder: &Path, should_fail: bool) -> Result<String, String> {
    let output = pell_in(folder, arguments);
    match (output.status != 0) == should_fail {
        true => Ok(output.stderr),
        false => Err(format!("`pell {}` exited with {}\n{}", arguments.join(" "), output.status, output.stderr)),
    }
}
