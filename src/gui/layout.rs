//! The sizes and tabs of the window, which are kept between runs.

use serde::{Deserialize, Serialize};

/// What the side panel shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Inspector,
    Why,
    Library,
    Stage,
    Lab,
    Compare,
    /// By title.
    Pack(String),
}

/// What the bottom panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Messages {
    #[default]
    Log,
    Problems,
    Tests,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub window: [f32; 2],
    pub side_width: f32,
    pub bottom_height: f32,
    pub tab: Tab,
    #[serde(skip)]
    pub messages: Messages,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            window: [1360.0, 860.0],
            side_width: 410.0,
            bottom_height: 190.0,
            tab: Tab::default(),
            messages: Messages::default(),
        }
    }
}
