use std::process::ExitCode;

use serde_json::json;

use super::Options;
use super::output::{fail, print, print_json, status, wrong_call};
use crate::session::{Error, Project};
use crate::study;

pub fn loot(options: &Options, ruleset: Option<&str>, count: usize) -> ExitCode {
    let mut items = Vec::new();
    let generated =
        study::generate(&Project::open(&options.root), ruleset, options.seed, count, |item| match options.json {
            true => items.push(item),
            false => print(format_args!("{}\n    {}", item.name, item.description)),
        });
    match generated {
        Ok(()) if options.json => print_json(&json!({"items": items})),
        Ok(()) => {}
        Err(Error::Refused(reason) | Error::Unknown(reason)) => return wrong_call(&reason),
        Err(error) => return fail(error, options.json),
    }
    status(true)
}
