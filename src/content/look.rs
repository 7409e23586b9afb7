use serde::Deserialize;

use super::{Data, Node, Problems, Sources, Sprite, unknown};
use crate::world::Value;

const PALETTE: [(&str, u32); 13] = [
    ("red", 0xe5625e),
    ("orange", 0xf09a4e),
    ("gold", 0xf0c85a),
    ("green", 0x7cc576),
    ("teal", 0x4fc4b5),
    ("blue", 0x62a8ee),
    ("violet", 0xb08cf0),
    ("pink", 0xee8fc0),
    ("brown", 0xb08a62),
    ("white", 0xeceae4),
    ("gray", 0x9299a6),
    ("grey", 0x9299a6),
    ("black", 0x14161b),
];

/// Red, green and blue. Content writes a palette name or `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 3]);

impl Color {
    fn from_hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let named = PALETTE.iter().find(|(name, _)| *name == text).map(|(_, hex)| *hex);
        let hex = text.strip_prefix('#').filter(|hex| hex.len() == 6).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let names = PALETTE.iter().map(|(name, _)| *name).chain(["\"#rrggbb\""]);
        named.or(hex).map(Self::from_hex).ok_or_else(|| unknown("color", text, names))
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::from_hex(0x9299a6)
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text)
    }
}

/// What is drawn behind a glyph. Later shapes are drawn over earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// A flat square.
    Tile,
    /// A raised square.
    Block,
    /// A small diamond.
    #[default]
    Mark,
    /// A disc.
    Token,
}

/// How something is drawn on the board.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Look {
    /// A character or two.
    pub glyph: Option<String>,
    /// Of the shape.
    pub color: Color,
    /// What is drawn behind the glyph.
    pub shape: Shape,
    /// Drawn in place of the glyph and the shape, if its picture can be read.
    pub sprite: Option<Sprite>,
}

impl Look {
    /// Checks a `look` field and gives it as plain data.
    pub(super) fn read(node: &Node, sources: &Sources, problems: &mut Problems) -> Value {
        const SHAPES: [(&str, ()); 4] = [("tile", ()), ("block", ()), ("mark", ()), ("token", ())];
        node.allow_only(&["glyph", "color", "shape", "sprite"], problems);
        let sprite = node.get("sprite").and_then(|it| Sprite::read(it, sources, problems));
        let read = |entry: &super::node::MapEntry| {
            let text = entry.value.text()?;
            match &*entry.name {
                "color" => Color::parse(&text).map(drop)?,
                "shape" => entry.value.choice("shape", &SHAPES)?,
                _ => {}
            }
            Ok::<_, String>((entry.name.clone(), Value::Text(text)))
        };
        let others = node.entries_or_none().iter().filter(|entry| &*entry.name != "sprite");
        let others = others.filter_map(|entry| entry.value.origin.check(problems, read(entry)));
        Value::map(others.chain(sprite.map(|it| ("sprite".into(), it))))
    }

    /// Lays one look over an inherited one. A sprite would hide a new glyph, colour or shape, so those drop it.
    pub(super) fn merge(inherited: &mut Node, own: &Node) {
        if let Data::Map(entries) = &mut inherited.data
            && own.get("sprite").is_none()
            && !own.entries_or_none().is_empty()
        {
            std::sync::Arc::make_mut(entries).retain(|entry| &*entry.name != "sprite");
        }
        inherited.merge(own);
    }

    pub(crate) fn of(value: Option<&Value>) -> Self {
        value.and_then(|value| serde_json::from_value(value.to_json()).ok()).unwrap_or_default()
    }
}
