//! One binary for all the tests, as each takes seconds to link.

mod brains;
#[cfg(feature = "window")]
mod bundle;
mod caches;
mod check;
mod cli;
mod coverage;
mod dap;
mod determinism;
mod export;
mod intervals;
mod lab;
mod limits;
mod locals;
mod packs;
mod paths;
mod plain_lua;
mod playtest;
mod protocol;
mod reload;
mod roots;
mod run;
mod sandbox;
mod saves;
mod scenarios;
mod search;
mod settings;
mod sheets;
mod sim;
mod solve;
mod sprites;
mod stand_in;
mod support;
mod tactics;
mod tiled;
#[cfg(feature = "window")]
mod window;
