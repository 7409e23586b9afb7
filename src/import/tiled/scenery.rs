//! The pictures of a Tiled map. They are no part of the world, so they change no fight.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tiled::{LayerTile, Map, TileId, Tileset};

use super::Placed;
use super::files::Files;
use crate::content::{Asset, Flaw, Problems, Sprite};
use crate::world::Name;

#[derive(Debug, Default, PartialEq)]
pub struct Scenery {
    /// In cells.
    pub size: [usize; 2],
    /// In pixels.
    pub cell_size: [u32; 2],
    /// The ids of its terrains.
    pub classes: Vec<Name>,
    /// For each cell, in reading order, an index among those. With none, it is the ruleset's plain ground.
    pub terrain: Vec<Option<u8>>,
    /// From the bottom up.
    pub layers: Vec<TileLayer>,
    pub tiles: Vec<Tile>,
    /// By label.
    pub actors: BTreeMap<Name, Sprite>,
    /// By the paths in the sprites.
    pub pictures: BTreeMap<String, Arc<Asset>>,
}

#[derive(Debug, PartialEq)]
pub struct TileLayer {
    /// For each cell, an index among the tiles.
    pub cells: Vec<Option<u32>>,
    /// In pixels.
    pub offset: [f32; 2],
    pub opacity: f32,
}

#[derive(Debug, PartialEq)]
pub struct Tile {
    pub sprite: Sprite,
    /// Whether it is mirrored about its diagonal, then left to right, and then top to bottom.
    pub flips: [bool; 3],
}

impl Scenery {
    pub(super) fn has_tiles(&self) -> bool {
        !self.tiles.is_empty()
    }

    pub(super) fn lay_on(&mut self, map: &Map, classes: Vec<Name>, cells: &[Option<usize>]) {
        (self.size, self.cell_size) = ([map.width as usize, map.height as usize], [map.tile_width, map.tile_height]);
        (self.classes, self.terrain) = (classes, cells.iter().map(|it| u8::try_from((*it)?).ok()).collect());
    }

    pub(super) fn add_layer<'m>(&mut self, placed: &Placed, cells: impl Iterator<Item = Option<LayerTile<'m>>>) {
        let (mut known, &Placed { offset, opacity, .. }) = (FxHashMap::default(), placed);
        let mut index_of = |tile: LayerTile| {
            let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
            *known.entry((tile.tileset_index(), tile.id(), flips)).or_insert_with(|| {
                self.tiles.push(Tile { sprite: sprite_of(tile.get_tileset(), tile.id())?, flips });
                Some(self.tiles.len() as u32 - 1)
            })
        };
        if opacity > 0.0 {
            let cells = cells.map(|tile| index_of(tile?)).collect();
            self.layers.push(TileLayer { cells, offset, opacity });
        }
    }

    /// A fight plays as well without a picture, so what is wrong with one is only a warning.
    pub(super) fn find_pictures(&mut self, files: &mut Files, problems: &mut Problems) {
        let mut found = BTreeMap::new();
        for sprite in self.tiles.iter_mut().map(|it| &mut it.sprite).chain(self.actors.values_mut()) {
            let path = PathBuf::from(&sprite.path);
            let checked =
                found.entry(path.clone()).or_insert_with(|| files.find(&path)).clone().and_then(|(real, shown)| {
                    let asset = self.pictures.get(&shown).cloned().or_else(|| Asset::on_disk(&real).map(Arc::new));
                    let asset = asset.ok_or_else(|| format!("cannot read {shown}"))?;
                    sprite.path.clone_from(&shown);
                    self.pictures.insert(shown, asset.clone());
                    sprite.area_in(&asset).map_err(|(Flaw::File(message) | Flaw::Area(message))| message)
                });
            if let Some(message) = checked.err().filter(|_| !problems.is_full()) {
                problems.push(files.naming(&path).problem(message).into_warning());
            }
        }
    }
}

/// Its path is as the `tiled` crate has it, until [`Scenery::find_pictures`].
pub(super) fn sprite_of(tileset: &Tileset, id: TileId) -> Option<Sprite> {
    let tile = tileset.get_tile(id)?;
    let (image, area) = match (&tile.image, tile.image_rect) {
        (Some(image), Some(it)) => (image, [it.x, it.y, it.width, it.height].map(i32::unsigned_abs)),
        _ => {
            let Tileset { tile_width: width, tile_height: height, margin, spacing, columns, .. } = *tileset;
            let start = |count: u32, side: u32| side.checked_add(spacing)?.checked_mul(count)?.checked_add(margin);
            let (x, y) = (start(id.checked_rem(columns)?, width)?, start(id / columns, height)?);
            (tileset.image.as_ref()?, [x, y, width, height])
        }
    };
    Some(Sprite { path: image.source.to_string_lossy().into(), area: Some(area) })
}
