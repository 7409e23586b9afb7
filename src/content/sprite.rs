//! The `sprite` of a look: a whole picture, or one cell of a sheet.

use serde::Deserialize;

use super::asset::{PICTURE, path_in, warn};
use super::{Asset, Node, Problems, Sources};
use crate::world::{Cell, Value};

/// In pixels, across or down.
const MAX_SIDE: u32 = 1024;

/// A picture to draw in place of a glyph.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Written")]
#[non_exhaustive]
pub struct Sprite {
    /// Of a PNG file, from the project's root.
    pub path: String,
    /// For a cell of a sheet: its left, top, width and height in pixels.
    pub area: Option<[u32; 4]>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Whole(String),
    Part { sheet: String, size: Cell, cell: Cell },
}

impl From<Written> for Sprite {
    fn from(written: Written) -> Self {
        match written {
            Written::Whole(path) => Self { path, area: None },
            Written::Part { sheet, size, cell } => {
                let [width, height, x, y] = [size.x, size.y, cell.x, cell.y].map(|it| u32::from(it.unsigned_abs()));
                Self { path: sheet, area: Some([x * width, y * height, width, height]) }
            }
        }
    }
}

impl Sprite {
    /// Checks a `sprite` field and gives it as plain data, with its path from the project's root.
    pub(super) fn read(node: &Node, sources: &Sources, problems: &mut Problems) -> Option<Value> {
        let is_part = !node.entries_or_none().is_empty();
        let (Some(file), true) = (if is_part { node.get("sheet") } else { Some(node) }, !node.is_null()) else {
            return node.origin.check(problems, if is_part { Err(Self::FORM) } else { Ok(None) }).flatten();
        };
        let path = file.origin.check(problems, path_in(file))?;
        let (written, value) = if is_part {
            let (size, cell) = Self::read_part(node, problems)?;
            let fields = [("sheet", Value::text(&path)), ("size", Value::Cell(size)), ("cell", Value::Cell(cell))];
            (Written::Part { sheet: path, size, cell }, Value::map(fields))
        } else {
            (Written::Whole(path.clone()), Value::text(&path))
        };
        let sprite = Self::from(written);
        match sources.asset(&sprite.path, "picture", PICTURE).map_err(Flaw::File).and_then(|it| sprite.area_in(it)) {
            Err(Flaw::File(message)) => warn(file, problems, message),
            Err(Flaw::Area(message)) => warn(node.get("cell").unwrap_or(node), problems, message),
            Ok(_) => {}
        }
        Some(value)
    }

    const FORM: &str = "a cell of a sheet needs three fields; write `{sheet: foes.png, size: 16, cell: [2, 0]}`";

    /// The size of a sheet's cells, and which one is meant.
    fn read_part(node: &Node, problems: &mut Problems) -> Option<(Cell, Cell)> {
        node.allow_only(&["sheet", "size", "cell"], problems);
        let (size, cell) = node.origin.check(problems, node.get("size").zip(node.get("cell")).ok_or(Self::FORM))?;
        let square = size.integer().ok().and_then(|side| i16::try_from(side).ok()).map(|side| Cell::new(side, side));
        let sides = square.or(size.cell().ok()).filter(|it| it.x > 0 && it.y > 0);
        let sides = size.origin.check(problems, sides.ok_or("`size` is in pixels; write `16`, or `[16, 24]`"))?;
        let from_zero = |it: Cell| {
            if it.x.min(it.y) < 0 {
                Err("a cell is counted from 0; write `[0, 0]` for the top left".into())
            } else {
                Ok(it)
            }
        };
        Some((sides, cell.origin.check(problems, cell.cell().and_then(from_zero))?))
    }

    /// The part of its picture that it covers, if it can be drawn.
    pub(crate) fn area_in(&self, asset: &Asset) -> Result<[u32; 4], Flaw> {
        let [across, down] = asset.picture_size().map_err(|flaw| Flaw::File(format!("{} {flaw}", self.path)))?;
        let area @ [x, y, width, height] = self.area.unwrap_or([0, 0, across, down]);
        if width.max(height) > MAX_SIDE {
            let help = format!("make it at most {MAX_SIDE} each way, or name one cell of it as a sheet");
            Err(Flaw::File(format!("this sprite is {width} × {height} pixels; {help}")))
        } else if width.min(height) == 0 || x.saturating_add(width) > across || y.saturating_add(height) > down {
            let (columns, rows) = (across / width.max(1), down / height.max(1));
            let help = format!("it has {columns} columns and {rows} rows of this size, counted from 0");
            Err(Flaw::Area(format!("this cell is outside {}; {help}", self.path)))
        } else {
            Ok(area)
        }
    }
}

/// Why a sprite cannot be drawn.
pub enum Flaw {
    File(String),
    Area(String),
}
