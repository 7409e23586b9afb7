//! A map from the Tiled editor, as the fields of a scenario and the pictures to draw it with.

mod files;
mod objects;
mod outline;
mod scenery;
mod terrain;

use std::path::{Path, PathBuf};

use tiled::{Layer, LayerType};

pub use scenery::Scenery;

use super::entry;
use crate::content::{Data, Node, Problem, Problems};
use files::Files;

#[derive(Debug)]
pub struct TiledMap {
    /// The scenario's `map`, `legend`, `actors` and `with`, unless the map cannot be used.
    pub fields: Option<Node>,
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub scenery: Scenery,
    pub problems: Vec<Problem>,
    /// The map, its tilesets, templates and pictures, whether or not they could be read.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub paths: Vec<PathBuf>,
}

/// A layer, with what it has from the groups that it is in.
struct Placed<'m> {
    layer: Layer<'m>,
    /// In pixels.
    offset: [f32; 2],
    /// 0 if it is hidden.
    opacity: f32,
}

impl TiledMap {
    /// None if the scenario's map is not a file. `place` gives the scenario's own file on the disk.
    pub fn of(scenario: &Node, place: impl FnOnce() -> Option<PathBuf>, root: Option<&Path>) -> Option<Self> {
        let (node, mut problems) = (scenario.get("map")?, Problems::default());
        let name = node.scalar_text()?.trim().replace('\\', "/");
        let extension = name.rsplit_once('.').filter(|_| !name.contains('\n'))?.1.to_lowercase();
        ["tmx", "tmj", "json"].contains(&&*extension).then_some(())?;

        let (mut files, mut scenery) = (Files::new(place(), root), Scenery::default());
        let map = match extension == "tmx" {
            true => files.load(&name, &node.origin),
            false => Err(node.origin.problem("Pell does not read Tiled's JSON maps; save this one as .tmx")),
        };
        let fields = map.map_err(|problem| problems.push(problem)).ok().map(|map| {
            let layers = flattened(map.layers(), [0.0; 2], 1.0);
            let (actors, with) = objects::read(&map, &layers, scenario, &files, &mut scenery, &mut problems);
            let (rows, legend) = terrain::read(&map, &layers, &actors, &files, &mut scenery, &mut problems);
            scenery.find_pictures(&mut files, &mut problems);
            let fields = [("map", rows), ("legend", legend), ("actors", actors), ("with", with)];
            Node { origin: node.origin.clone(), data: Data::map(fields.map(|(name, value)| entry(name, value))) }
        });
        let fields = fields.filter(|_| !problems.has_errors());
        Some(Self { fields, scenery, problems: problems.into_sorted(), paths: files.into_paths() })
    }
}

/// From the bottom up.
fn flattened<'m>(layers: impl Iterator<Item = Layer<'m>>, [x, y]: [f32; 2], opacity: f32) -> Vec<Placed<'m>> {
    let place = |layer: Layer<'m>| {
        let offset = [x + layer.offset_x, y + layer.offset_y];
        let opacity = if layer.visible { opacity * layer.opacity } else { 0.0 };
        match layer.layer_type() {
            LayerType::Group(group) => flattened(group.layers().collect::<Vec<_>>().into_iter(), offset, opacity),
            _ => vec![Placed { layer, offset, opacity }],
        }
    };
    layers.flat_map(place).collect()
}
