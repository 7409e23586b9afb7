use std::io::Write;
use std::process::ExitCode;

use clap::Args;

use super::Options;
use super::output::{fail, note, print_json, status, wrong_call};
use crate::authoring::Export;
use crate::content::Problems;
use crate::session::{Error, Project};

#[derive(Args)]
pub struct Arguments {
    /// Such as weapon or actor
    kind: String,
    /// Whose definitions to write; those of the default scenario's otherwise
    #[arg(long, value_name = "NAME")]
    ruleset: Option<String>,
    /// Only those of this pack
    #[arg(long, value_name = "NAME")]
    pack: Option<String>,
    /// Print a sheet (the default)
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn export(options: &Options, Arguments { kind, ruleset, pack, .. }: &Arguments) -> ExitCode {
    let (project, mut problems) = (Project::open(&options.root), Problems::default());
    let content =
        match project.ruleset_or_default(ruleset.as_deref()).map(|it| project.content(&it, &[], &mut problems)) {
            Ok(Ok(content)) if problems.has_errors() => {
                return fail(project.failure(Some(content), problems), options.json);
            }
            Ok(Ok(content)) => content,
            Ok(Err(reason)) | Err(Error::Refused(reason) | Error::Unknown(reason)) => return wrong_call(&reason),
            Err(error) => return fail(error, options.json),
        };
    match Export::new(&content, kind, pack.as_deref()) {
        Ok(export) if options.json => print_json(&export.json()),
        Ok(export) => note(export.csv().map_err(Into::into).and_then(|it| std::io::stdout().write_all(&it))),
        Err(reason) => return wrong_call(&reason),
    }
    status(true)
}
