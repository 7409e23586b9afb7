//! Turning keys and clicks into requests.

pub mod aim;
pub mod brush;
pub mod keyboard;
mod keys;
