//! One binary for all the tests, as each takes seconds to link.

mod check;
mod cli;
mod determinism;
mod lab;
mod packs;
mod reload;
mod sandbox;
mod saves;
mod scenarios;
mod settings;
mod sim;
mod support;
#[cfg(feature = "window")]
mod window;
