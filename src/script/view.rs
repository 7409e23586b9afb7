//! Drawing requests. Packs fill them in from `display`, and a window draws them without knowing what they mean.

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::content::Color;
use crate::world::{Cell, EntityId, Value};

/// Everything that the scripts ask to have drawn at one moment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct View {
    /// Bars.
    pub meters: Vec<Meter>,
    /// Short labels on entities.
    pub badges: Vec<Badge>,
    /// Tinted cells.
    pub overlays: Vec<Overlay>,
    /// Lists and trees beside the board.
    pub panels: Vec<Panel>,
    /// Headlines over the board.
    pub banners: Vec<Banner>,
    /// The order of turns, in a fight that goes in rounds.
    pub round: Option<Round>,
    /// What the player's side can see, unless that is everything.
    pub sight: Option<Sight>,
}

/// One round of a fight.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1.
    pub number: u64,
    /// Everyone who takes a turn in it, first to last.
    pub order: Vec<EntityId>,
    /// Those of them whose turn has passed.
    #[serde(default)]
    pub done: Vec<EntityId>,
}

/// What one side can see.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sight {
    /// Its name, by which [`Entry::text_for`](super::Entry::text_for) knows it.
    pub side: String,
    /// All others are in fog.
    pub cells: FxHashSet<Cell>,
    /// The entities that it does not see.
    #[serde(default)]
    pub hidden: FxHashSet<EntityId>,
}

/// A bar that shows how full something of an entity's is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Meter {
    /// Whose it is.
    pub entity: EntityId,
    /// What it measures.
    pub label: String,
    /// How full.
    pub value: f64,
    /// The value at which it is full.
    pub max: f64,
    /// Shown instead of the two numbers.
    pub text: Option<String>,
    /// Of the bar.
    #[serde(default)]
    pub color: Color,
    /// Whether it is also drawn on the entity's cell.
    #[serde(default)]
    pub on_board: bool,
}

/// A short label on an entity.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Badge {
    /// Whose it is.
    pub entity: EntityId,
    /// A word or two.
    pub label: String,
    /// Shown on hovering.
    pub detail: Option<String>,
    /// A character for the entity's cell. Without one, the badge stays off the board.
    pub glyph: Option<String>,
    /// Of the label.
    #[serde(default)]
    pub color: Color,
}

/// A tint over some cells.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Overlay {
    /// Which.
    pub cells: Vec<Cell>,
    /// Of the tint.
    #[serde(default)]
    pub color: Color,
    /// A character for each of its cells, which makes it a bright cue.
    pub glyph: Option<String>,
    /// Its entry in the board's legend.
    pub label: Option<String>,
}

/// A titled list or, where its items have levels, or rows and columns, a tree.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Panel {
    /// Requests with the same title share a panel.
    pub title: String,
    /// Whether the window shows this panel when the fight opens.
    #[serde(default)]
    pub opens: bool,
    /// Whether it is a tool, which a playtester should not see.
    #[serde(default)]
    pub for_designer: bool,
    /// A paragraph above the items.
    pub text: Option<String>,
    /// In order.
    #[serde(default)]
    pub items: Vec<PanelItem>,
}

/// A row of a list, or a node of a tree.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PanelItem {
    /// Its name.
    pub label: String,
    /// Shown under it in a list, and on hovering in a tree.
    pub detail: Option<String>,
    /// How it is drawn.
    #[serde(default)]
    pub state: ItemState,
    /// What a click has the player do, written as in a scenario step.
    pub command: Option<String>,
    /// Its place in a tree, from the top.
    pub row: Option<u8>,
    /// Its place in a tree, from the left.
    pub column: Option<u8>,
    /// Makes it a node of a tree. Nodes with no `row` are listed in the order of their levels.
    pub level: Option<i64>,
    /// The labels of the nodes that lead to it.
    #[serde(default)]
    pub after: Vec<String>,
    /// The labels of more such nodes, of which any one is enough.
    #[serde(default)]
    pub after_any: Vec<String>,
}

/// How a [`PanelItem`] is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ItemState {
    /// Held, chosen or done.
    On,
    /// There for the taking.
    #[default]
    Open,
    /// Out of reach for now.
    Locked,
}

/// A headline over the board.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Banner {
    /// The headline.
    pub text: String,
    /// A smaller line under it.
    pub detail: Option<String>,
    /// Of the headline.
    #[serde(default)]
    pub color: Color,
}

impl View {
    pub(super) fn add(&mut self, kind: &str, request: &Value) -> Result<(), String> {
        fn read<T: DeserializeOwned>(kind: &str, request: &Value) -> Result<T, String> {
            serde_json::from_value(request.to_json()).map_err(|error| format!("this {kind} cannot be drawn: {error}"))
        }
        match kind {
            "meter" => self.meters.push(read(kind, request)?),
            "badge" => self.badges.push(read(kind, request)?),
            "overlay" => self.overlays.push(read(kind, request)?),
            "banner" => self.banners.push(read(kind, request)?),
            "round" => self.round = Some(read(kind, request)?),
            "sight" => self.sight = Some(read(kind, request)?),
            _ => self.panels.push(read(kind, request)?),
        }
        Ok(())
    }
}
