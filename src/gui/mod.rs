//! The window. Each panel reads the fight and pushes `Request`s, which the [`App`] carries out.

mod app;
mod board;
mod checker;
mod driver;
mod input;
mod layout;
mod memory;
mod panels;
mod recent;
mod request;
mod scene;
mod theme;

use std::path::PathBuf;

pub use app::App;
use request::Request;

/// What a window opens on.
#[derive(Clone, Default)]
pub struct Options {
    /// The folder that holds `scripts/` and `content/`.
    pub root: PathBuf,
    /// A scenario or a save. Without one, the last fight or else the default scenario.
    pub scenario: Option<String>,
    /// Instead of the scenario's own.
    pub seed: Option<u64>,
    /// Each `TARGET=VALUE`, laid over the scenario.
    pub settings: Vec<String>,
    /// The folder in which recent fights, unsaved tuning and the layout are kept.
    pub memory: Option<PathBuf>,
    /// Given each line of the log, and each notice.
    pub echo: Option<fn(&str)>,
}

/// Runs the window until it is closed.
pub fn open(options: Options) -> Result<(), String> {
    let options = Options { memory: memory::folder_for(&options.root), ..options };
    let size = options.memory.as_deref().map(memory::read_layout).unwrap_or_default().window;
    let viewport = egui::ViewportBuilder::default().with_inner_size(size).with_min_inner_size([1000.0, 600.0]);
    let start =
        |context: &eframe::CreationContext| Ok(Box::new(App::new(&context.egui_ctx, options)) as Box<dyn eframe::App>);
    eframe::run_native("Pell", eframe::NativeOptions { viewport, ..Default::default() }, Box::new(start)).map_err(
        |error| match error {
            eframe::Error::WinitEventLoop(_) => "there is no display".into(),
            other => other.to_string(),
        },
    )
}
