//! The window. Each panel reads the fight and pushes `Request`s, which the [`App`] carries out.
//!
//! Imports run one way: `app` uses `panels`, which uses `board`, which uses `input`. All of them use the files that lie
//! beside this one, which use none of them.

mod app;
mod board;
mod checker;
mod driver;
mod editor;
mod fonts;
mod input;
mod layout;
mod memory;
mod pacer;
mod panels;
mod pictures;
mod recent;
mod recorder;
mod request;
mod save_files;
mod scene;
mod theme;

pub use app::{App, Options};

/// Runs the window until it is closed.
pub fn open(options: Options) -> Result<(), String> {
    let options = Options { memory: memory::folder_for(&options.root).filter(|_| options.bundle.is_none()), ..options };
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
