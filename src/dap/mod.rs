//! `pell dap`: the debugger, over the Debug Adapter Protocol.
//!
//! The scenario is first played to its end and recorded. Running and stepping then move through that recording.

mod adapter;
mod inspection;
mod launch;
mod running;
mod sources;
mod wire;

use std::path::PathBuf;
use std::sync::mpsc::{self, TryRecvError};

use adapter::Adapter;
pub use launch::Defaults;

/// Serves one editor on standard input and output, until it disconnects.
pub fn serve(root: PathBuf, defaults: Defaults) {
    let (sender, messages) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        std::iter::from_fn(|| wire::read(&mut input)).try_for_each(|message| sender.send(message))
    });
    let mut adapter = Adapter::new(root, defaults);
    while !adapter.is_disconnected {
        let message = match adapter.is_running() {
            true => messages.try_recv(),
            false => messages.recv().map_err(|_| TryRecvError::Disconnected),
        };
        match message {
            Ok(message) => adapter.handle(message),
            Err(TryRecvError::Empty) => adapter.run_for_a_moment(),
            Err(TryRecvError::Disconnected) => break,
        }
    }
}
