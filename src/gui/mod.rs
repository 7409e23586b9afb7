//! The window. Each panel reads the [`Scene`](scene::Scene) and pushes [`Request`]s, which the [`App`] carries out.

mod action_bar;
mod aim;
mod app;
mod board;
mod driver;
mod effects;
mod inspector;
mod keyboard;
mod legend;
mod log;
mod pack_panel;
mod pieces;
mod preview;
mod problems;
mod scene;
mod status;
mod theme;
mod toast;
mod toolbar;
mod turn_order;

use std::path::PathBuf;

pub use app::App;

use crate::session::Command;
use crate::world::{EntityId, Name};

/// What a panel or a key asks for.
#[derive(Clone, Debug)]
enum Request {
    /// Of these commands for the player, the first that would be accepted.
    Command(Vec<Command>),
    /// A command written as in a scenario step.
    Text(String),
    /// End the hold that is under way.
    Release,
    /// Choose an action, to be aimed with the next click or direction.
    Arm(Option<Name>),
    Target(Option<EntityId>),
    Inspect(EntityId),
    Control(Option<EntityId>),
    SetStat(EntityId, Name, f64),
    Choose(String),
    Restart,
    PlaySteps,
    SetRunning(bool),
    TogglePause,
    Step,
    /// Faster or slower, by this many notches.
    Speed(isize),
}

/// Runs the window until it is closed. `echo` is given each line of the log and each notice.
pub fn open(root: PathBuf, scenario: Option<String>, seed: Option<u64>, echo: Option<fn(&str)>) -> Result<(), String> {
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1360.0, 860.0]).with_min_inner_size([900.0, 600.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start = |context: &eframe::CreationContext| {
        let mut app = App::new(&context.egui_ctx, root, scenario, seed);
        app.echo = echo;
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Pell", options, Box::new(start)).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => "there is no display".into(),
        other => other.to_string(),
    })
}
