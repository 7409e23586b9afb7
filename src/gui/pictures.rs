//! Sprites as textures. Each is cut from its picture when it is first drawn, and kept until that file changes.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{ColorImage, Context, Id, TextureFilter, TextureHandle, TextureId, TextureOptions, Vec2};
use rustc_hash::FxHashMap;

use crate::content::{Asset, File, Problem, Sources, Sprite};
use crate::import::TiledMap;

/// Pixel art stays sharp when it is enlarged, and a large picture stays smooth when it is shrunk.
const CRISP: TextureOptions = TextureOptions {
    magnification: TextureFilter::Nearest,
    minification: TextureFilter::Linear,
    mipmap_mode: Some(TextureFilter::Linear),
    ..TextureOptions::NEAREST
};

#[derive(Default)]
struct Cache {
    sources: Arc<Sources>,
    map: Option<Arc<TiledMap>>,
    /// The pictures of both.
    assets: BTreeMap<String, Arc<Asset>>,
    /// By path. Each is decoded once, however many sprites are cut from it.
    pictures: FxHashMap<String, Result<ColorImage, String>>,
    textures: FxHashMap<Sprite, Option<TextureHandle>>,
}

/// The cache lives in egui's context, so that any panel can draw a look.
#[derive(Clone, Default)]
pub struct Pictures(Arc<Mutex<Cache>>);

impl Pictures {
    pub fn of(context: &Context) -> Self {
        context.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::unique("pictures")).clone())
    }

    /// Draws from these files from now on.
    pub fn take_up(&self, sources: &Arc<Sources>, map: Option<&Arc<TiledMap>>) {
        let cache = &mut *self.0.lock();
        if !Arc::ptr_eq(&cache.sources, sources) || cache.map.as_ref().map(Arc::as_ptr) != map.map(Arc::as_ptr) {
            let mut assets = map.map(|it| it.scenery.pictures.clone()).unwrap_or_default();
            assets.extend(sources.assets.clone());
            let is_same = |path: &String| cache.assets.get(path) == assets.get(path);
            cache.pictures.retain(|path, _| is_same(path));
            cache.textures.retain(|sprite, _| is_same(&sprite.path));
            (cache.sources, cache.map, cache.assets) = (sources.clone(), map.cloned(), assets);
        }
    }

    /// With its size in pixels. There is none if its picture is missing or damaged.
    pub fn texture(&self, context: &Context, sprite: &Sprite) -> Option<(TextureId, Vec2)> {
        let Cache { assets, pictures, textures, .. } = &mut *self.0.lock();
        if !textures.contains_key(sprite) {
            let mut cut = || {
                let asset = assets.get(&sprite.path)?;
                let [x, y, width, height] = sprite.area_in(asset).ok()?.map(|it| it as usize);
                let picture = pictures.entry(sprite.path.clone()).or_insert_with(|| decode(asset)).as_ref().ok()?;
                // The file may have been saved again since it was measured.
                let fits = x + width <= picture.width() && y + height <= picture.height();
                fits.then(|| {
                    context.load_texture(&sprite.path, picture.region_by_pixels([x, y], [width, height]), CRISP)
                })
            };
            textures.insert(sprite.clone(), cut());
        }
        textures.get(sprite)?.as_ref().map(|it| (it.id(), it.resolution_vec2()))
    }

    /// The pictures that begin as PNG files do, and are damaged further on.
    pub fn problems(&self) -> Vec<Problem> {
        let problem = |(path, picture): (&String, &Result<ColorImage, String>)| {
            let message = format!("{path} is damaged ({}); save it again", picture.as_ref().err()?);
            Some(Problem::at(&File::new(path, ""), 1, None, message).into_warning())
        };
        self.0.lock().pictures.iter().filter_map(problem).collect()
    }
}

fn decode(asset: &Asset) -> Result<ColorImage, String> {
    let mut decoder = png::Decoder::new(Cursor::new(asset.bytes()?));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
    let size = [reader.info().width, reader.info().height];
    if Ok(size) != asset.picture_size() {
        return Err("it changed while it was read".into());
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes).map_err(|error| error.to_string())?;
    bytes.truncate(frame.buffer_size());
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        bytes = bytes.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok(ColorImage::from_rgba_unmultiplied([frame.width as usize, frame.height as usize], &bytes))
}
