//! One file for each panel around the board. A panel reads the fight and pushes requests.

pub mod action_bar;
pub mod advice;
pub mod compare;
pub mod console;
pub mod debugger;
pub mod headline;
pub mod inspector;
pub mod lab;
pub mod legend;
pub mod library;
pub mod log;
pub mod notes;
pub mod pack_panel;
mod picker;
pub mod problems;
pub mod question;
pub mod saves;
pub mod source;
pub mod stage;
pub mod timeline;
pub mod toast;
pub mod toolbar;
mod tree;
pub mod turn_order;
pub mod turns;
pub mod why;
