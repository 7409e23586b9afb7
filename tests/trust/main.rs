//! Files as people save them, and nothing that loses a fight. `docs/reliability.md` says what each module shows.

mod ambiguous;
mod bindings;
mod combat;
mod compatibility;
mod forms;
mod fuzz;
mod heap;
mod limits;
#[cfg(unix)]
mod links;
mod party;
mod play;
mod properties;
mod stress;
#[allow(dead_code)]
#[path = "../suite/support.rs"]
mod support;
mod yard;
