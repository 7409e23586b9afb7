//! Turning keys and clicks into requests.

pub mod aim;
pub mod keyboard;
