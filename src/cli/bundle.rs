use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::Options;
use super::output::wrong_call;

#[derive(Args)]
pub struct Arguments {
    /// The folder to make. An earlier bundle is brought up to date, and keeps its recordings
    dir: PathBuf,
    /// The scenario to open on; the default one otherwise
    scenario: Option<String>,
}

#[cfg(feature = "window")]
pub fn bundle(options: &Options, Arguments { dir, scenario }: &Arguments) -> ExitCode {
    use crate::session::{Error, Project};

    let project = Project::open(&options.root);
    let errors: Vec<_> = crate::testing::check(&project).into_iter().filter(|it| it.is_error()).collect();
    let scenario = scenario.as_ref().map_or_else(|| project.default_scenario(), |name| project.scenario(name));
    let sound = if errors.is_empty() { scenario } else { Err(Error::Content(errors)) };
    match sound.and_then(|it| project.start(&it, options.seed).map(|_| it)) {
        Ok(scenario) => {
            super::authoring::conclude(options, crate::authoring::bundle(&project, &scenario, options.seed, dir))
        }
        Err(Error::Unknown(reason)) => wrong_call(&reason),
        Err(error) => super::output::fail(error, options.json),
    }
}

#[cfg(not(feature = "window"))]
pub fn bundle(_: &Options, _: &Arguments) -> ExitCode {
    wrong_call("a bundle holds this program, which has no window; install Pell with its default features")
}

/// Opens the window for a playtester, if this program lies in a bundle.
#[cfg(feature = "window")]
pub fn play_if_bundled() -> Option<ExitCode> {
    let opened = crate::authoring::Bundle::around_this_program()?.and_then(|(root, bundle)| {
        // A scenario's path is tried from here first.
        let _ = std::env::set_current_dir(&root);
        let (scenario, seed) = (Some(bundle.scenario), bundle.seed);
        crate::gui::open(crate::gui::Options { root, scenario, seed, bundle: Some(bundle.name), ..Default::default() })
    });
    Some(opened.map_or_else(|reason| wrong_call(&format!("cannot open the game: {reason}")), |()| ExitCode::SUCCESS))
}
