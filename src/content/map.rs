use super::{Content, Message, suggest};
use crate::world::{Cell, Grid, MAX_SIDE, Name, Value};

/// What lies under a mark.
const GROUND: char = '.';

/// A map drawn in text: terrain symbols, and marks that say where something starts.
#[derive(Clone)]
pub struct Map {
    pub grid: Grid,
    /// In reading order.
    pub marks: Vec<(char, Cell)>,
}

impl Map {
    /// The key of the terrain that lies under marks, and replaces one that is no longer defined.
    pub fn ground(content: &Content) -> Result<Name, String> {
        let map = Self::read(&GROUND.to_string(), content, |_| false).map_err(|(_, message)| message.text)?;
        Ok(map.grid.palette.concat().into())
    }

    /// An error comes with the cell where it lies, counted in the text as written.
    pub fn read(text: &str, content: &Content, is_mark: impl Fn(char) -> bool) -> Result<Self, (Cell, Message)> {
        Self::read_with(&[], text, content, is_mark)
    }

    /// The `legend` has more symbols, each with a terrain's key.
    pub fn read_with(
        legend: &[(Name, Name)],
        text: &str,
        content: &Content,
        is_mark: impl Fn(char) -> bool,
    ) -> Result<Self, (Cell, Message)> {
        let symbols: Vec<(&Name, &Name)> = (content.definitions.values().filter(|it| !it.is_abstract))
            .filter_map(|terrain| Some((terrain.params.get("symbol").and_then(Value::as_text)?, &terrain.key)))
            .chain(legend.iter().map(|(symbol, key)| (symbol, key)))
            .collect();
        let terrain = |symbol: char| {
            let found = symbols.iter().rfind(|(known, _)| known.chars().eq([symbol])).map(|(_, key)| Name::clone(key));
            found.ok_or_else(|| missing_terrain(symbol, symbols.iter().map(|(symbol, _)| &***symbol)))
        };
        let (mut rows, mut marks): (Vec<Vec<Name>>, _) = (Vec::new(), Vec::new());
        for (y, line) in text.trim().lines().map(str::trim).enumerate() {
            let (width, start) = (line.chars().count(), Cell::new(0, y as i16));
            if width > MAX_SIDE || y >= MAX_SIDE {
                return Err((
                    start,
                    format!("this map is too large; keep it within {MAX_SIDE} by {MAX_SIDE} cells").into(),
                ));
            }
            if let Some(first) = rows.first().filter(|first| first.len() != width) {
                return Err((
                    start,
                    format!("this row has {width} cells and the first has {}; make them equal", first.len()).into(),
                ));
            }
            let cells = line.chars().enumerate().map(|(x, symbol)| {
                let cell = Cell::new(x as i16, y as i16);
                marks.extend(is_mark(symbol).then_some((symbol, cell)));
                terrain(if is_mark(symbol) { GROUND } else { symbol }).map_err(|message| (cell, message))
            });
            rows.push(cells.collect::<Result<_, _>>()?);
        }
        Ok(Self { grid: Grid::new(&rows), marks })
    }
}

fn missing_terrain<'a>(symbol: char, known: impl Iterator<Item = &'a str> + Clone) -> Message {
    if symbol.is_alphanumeric() {
        return format!("nothing is called `{symbol}`; add it under `actors`").into();
    } else if symbol.is_whitespace() {
        let help = format!("write `map: |` with its rows beneath, and `{GROUND}` for floor");
        return format!("this map has a space in it; {help}").into();
    }
    let mut message = Message::unknown("map symbol", &symbol.to_string(), known.clone());
    // Any symbol is one edit from any other, so the nearest is only an example.
    if let Some(example) = suggest(&symbol.to_string(), known) {
        message.text = format!("unknown map symbol `{symbol}`; use the symbol of a terrain, such as `{example}`?");
    }
    message
}
