//! The sizes and tabs of the window, which are kept between runs.

use serde::{Deserialize, Serialize};

/// In a window that is smaller than these, less is shown at first.
const NARROW: f32 = 1200.0;
const SHORT: f32 = 780.0;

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
    Notes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub window: [f32; 2],
    pub side_width: f32,
    pub bottom_height: f32,
    pub tab: Tab,
    /// The rest are missing from older files.
    #[serde(default)]
    pub status_width: Option<f32>,
    /// Whether each panel is open. Until the designer says, the side panel is only in a wide window.
    #[serde(default)]
    pub shows_status: Option<bool>,
    #[serde(default)]
    pub shows_side: Option<bool>,
    #[serde(default)]
    pub shows_bottom: Option<bool>,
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
            status_width: None,
            shows_status: None,
            shows_side: None,
            shows_bottom: None,
            messages: Messages::default(),
        }
    }
}

impl Layout {
    pub fn is_narrow(&self) -> bool {
        self.window[0] < NARROW
    }

    pub fn is_short(&self) -> bool {
        self.window[1] < SHORT
    }

    /// Turns to a tab of the side panel, and opens that.
    pub fn turn_to(&mut self, tab: Tab) {
        (self.tab, self.shows_side) = (tab, Some(true));
    }
}
