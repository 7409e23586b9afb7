//! One binary for all the tests, as each takes seconds to link.

mod brains;
mod caches;
mod check;
mod cli;
mod coverage;
mod dap;
mod determinism;
mod intervals;
mod lab;
mod limits;
mod locals;
mod packs;
mod paths;
mod plain_lua;
mod playtest;
mod reload;
mod roots;
mod run;
mod sandbox;
mod saves;
mod scenarios;
mod search;
mod settings;
mod sim;
mod solve;
mod sprites;
mod stand_in;
mod support;
mod tactics;
#[cfg(feature = "window")]
mod window;
