//! A map's tile layers, as the rows and the legend of a map in text.

use indexmap::IndexMap;
use tiled::{LayerType, Map, TileLayer};

use super::files::Files;
use super::{Placed, Scenery};
use crate::content::{Data, Node, Origin, Problems};
use crate::import::{entry, text};
use crate::world::Name;

/// For a cell in which no tile has a class.
const GROUND: char = '.';
const MAX_CLASSES: usize = 256;

/// A cell's terrain is the class of its topmost tile that has one.
pub fn read(
    map: &Map,
    layers: &[Placed],
    actors: &Node,
    files: &Files,
    scenery: &mut Scenery,
    problems: &mut Problems,
) -> (Node, Node) {
    let (width, whole) = (map.width as usize, files.origin(&map.source, "", "the map"));
    let (mut classes, mut cells) = (IndexMap::<Name, Origin>::new(), vec![None; width * map.height as usize]);
    for placed @ Placed { layer, offset, .. } in layers {
        let origin =
            files.origin(&map.source, &format!("layer {}", layer.id()), &format!("the layer `{}`", layer.name));
        let tiles = match layer.layer_type() {
            LayerType::Tiles(TileLayer::Finite(tiles)) => tiles,
            LayerType::Image(_) => {
                problems.push(origin.problem("Pell does not draw image layers; paint it with tiles").into_warning());
                continue;
            }
            _ => continue,
        };
        let tile_at = |index: usize| tiles.get_tile((index % width) as i32, (index / width) as i32);
        let mut has_terrain = false;
        for (index, cell) in cells.iter_mut().enumerate() {
            let Some(tile) = tile_at(index).and_then(|it| it.get_tile()) else { continue };
            let Some(class) = Some(tile.user_type.trim()).filter(|it| !it.is_empty()) else { continue };
            let add = |classes: &mut IndexMap<Name, Origin>| {
                let key = format!("class {}", tile.user_type);
                classes.insert_full(class.into(), files.origin(&tile.tileset().source, &key, "a tile's class")).0
            };
            (*cell, has_terrain) = (Some(classes.get_index_of(class).unwrap_or_else(|| add(&mut classes))), true);
        }
        if has_terrain && *offset != [0.0; 2] {
            origin.report(problems, "it has an offset, so its terrain lies between cells; set the offset to 0");
        }
        scenery.add_layer(placed, (0..cells.len()).map(tile_at));
    }
    if classes.len() > MAX_CLASSES {
        whole.report(problems, format!("its tiles have over {MAX_CLASSES} classes; use fewer"));
    } else if classes.is_empty() && scenery.has_tiles() {
        let help = "in the tileset, give each tile a terrain's id as its class, such as `wall` or `floor`";
        problems.push(whole.problem(format!("no tile has a class, so every cell is floor; {help}")).into_warning());
    }

    let symbols = symbols_for(classes.keys(), actors);
    let symbol = |cell: &Option<usize>| cell.and_then(|index| symbols.get(index).copied()).unwrap_or(GROUND);
    let rows: String = cells.chunks(width).flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect();
    let legend = symbols.iter().zip(&classes).map(|(it, (class, origin))| entry(&it.to_string(), text(class, origin)));
    let legend = Node { origin: whole.clone(), data: Data::map(legend) };
    scenery.lay_on(map, classes.into_keys().collect(), &cells);
    (text(&rows, &whole), legend)
}

/// A pinned test shows them, so the usual terrains get symbols that are easy to read.
fn symbols_for<'c>(classes: impl Iterator<Item = &'c Name>, actors: &Node) -> Vec<char> {
    let is_free = |symbol: &char| actors.entries_or_none().iter().all(|it| it.name.parse() != Ok(*symbol));
    let mut spare = "~^*+=%&$!?".chars().chain('\u{100}'..'\u{250}').filter(is_free);
    let usual = |class: &str| [("wall", '#'), ("floor", '_')].into_iter().find(|it| it.0 == class).map(|it| it.1);
    classes.map_while(|class| usual(class).filter(is_free).or_else(|| spare.next())).collect()
}
