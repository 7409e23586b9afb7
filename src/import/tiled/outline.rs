//! A first look at one of Tiled's files. The `tiled` crate gives no line numbers, and trusts the sizes in a file: it
//! allocates, inflates and recurses without limit, and indexes past a short layer.

use std::collections::BTreeMap;
use std::io::{self, Read};

use base64::Engine;
use quick_xml::events::{BytesStart, Event};

use crate::world::MAX_SIDE;

const MAX_DEPTH: usize = 32;
/// In all the tile layers of a map.
const MAX_CELLS: usize = 16_000_000;
/// In all its tilesets.
const MAX_TILES: usize = 200_000;
const SAVE_AGAIN: &str = "open it in Tiled and save it again";

#[derive(Default)]
pub struct Outline {
    /// The line and column of each `object ID`, `layer ID`, `class NAME` and `file NAME`.
    pub lines: BTreeMap<String, (usize, usize)>,
    pub tiles: usize,
    earlier_tiles: usize,
    /// The width and height, if it is a map.
    size: Option<[usize; 2]>,
    cells: usize,
}

type Attributes = BTreeMap<String, String>;

impl Outline {
    /// `earlier_tiles` are in the map's other files. An error has its line.
    pub fn of(text: &str, earlier_tiles: usize) -> Result<Self, (usize, String)> {
        let (mut outline, mut reader) = (Self { earlier_tiles, ..Self::default() }, quick_xml::Reader::from_str(text));
        let (mut depth, mut line, mut column, mut counted) = (0, 1, 1, 0);
        if text.trim_start().starts_with('{') {
            return Err((1, "Pell does not read Tiled's JSON files; save this one as XML (.tmx, .tsx or .tx)".into()));
        }
        loop {
            for byte in text.as_bytes().get(counted..reader.buffer_position()).unwrap_or_default() {
                (line, column) = if *byte == b'\n' { (line + 1, 1) } else { (line, column + 1) };
            }
            counted = reader.buffer_position();
            let broken =
                |error: quick_xml::Error| (line, format!("this file is not sound XML ({error}); {SAVE_AGAIN}"));
            let (element, is_open) = match reader.read_event().map_err(broken)? {
                Event::Start(element) => (element, true),
                Event::Empty(element) => (element, false),
                Event::End(_) => {
                    depth -= 1;
                    continue;
                }
                Event::Eof if depth > 0 => return Err((line, format!("this file is cut short; {SAVE_AGAIN}"))),
                Event::Eof => return Ok(outline),
                _ => continue,
            };
            let (name, attributes) = (element.local_name(), attributes_of(&element).map_err(broken)?);
            let checked = match name.as_ref() {
                b"data" if outline.size.is_some() => {
                    let data = if is_open { reader.read_text(element.name()).map_err(broken)? } else { "".into() };
                    outline.check_data(&attributes, &data)
                }
                _ if depth >= MAX_DEPTH => Err(format!("groups nest over {MAX_DEPTH} deep here; flatten them")),
                name => {
                    depth += usize::from(is_open);
                    outline.note(name, &attributes, (line, column));
                    outline.check(name, &attributes)
                }
            };
            checked.map_err(|message| (line, message))?;
        }
    }

    fn note(&mut self, element: &[u8], attributes: &Attributes, place: (usize, usize)) {
        let (id, class) = (attributes.get("id"), attributes.get("type").or(attributes.get("class")));
        let own = match element {
            b"object" if self.size.is_some() => id.map(|id| format!("object {id}")),
            b"layer" | b"imagelayer" => id.map(|id| format!("layer {id}")),
            b"tile" => class.map(|class| format!("class {class}")),
            _ => None,
        };
        let file = attributes.get("source").or(attributes.get("template")).and_then(|it| it.rsplit(['/', '\\']).next());
        for key in own.into_iter().chain(file.map(|name| format!("file {name}"))) {
            self.lines.entry(key).or_insert(place);
        }
    }

    fn check(&mut self, element: &[u8], attributes: &Attributes) -> Result<(), String> {
        let text = |name: &str| attributes.get(name).map_or("", String::as_str);
        let number = |name: &str| text(name).parse::<u32>().map_or(0, |it| it as usize);
        let size @ [width, height] = [number("width"), number("height")];
        self.tiles += number("tilecount");
        Err(match element {
            b"map" if text("orientation") != "orthogonal" => {
                format!("this map is {}, and Pell's cells are square; make an orthogonal map", text("orientation"))
            }
            b"map" if text("infinite") == "1" => "this map is infinite; untick Infinite in its properties".into(),
            b"map" if width.max(height) > MAX_SIDE => {
                format!(
                    "this map is {width} by {height}, which is too large; keep it within {MAX_SIDE} by {MAX_SIDE} cells"
                )
            }
            b"map"
                if [width, height, number("tilewidth"), number("tileheight")].contains(&0) || self.size.is_some() =>
            {
                format!("this map has no proper size; {SAVE_AGAIN}")
            }
            b"map" => {
                self.size = Some(size);
                return Ok(());
            }
            b"layer" if self.size != Some(size) => format!("this layer is not the size of its map; {SAVE_AGAIN}"),
            b"tileset" if self.earlier_tiles + self.tiles > MAX_TILES => {
                format!("this map's tilesets have over {MAX_TILES} tiles; remove those that it does not use")
            }
            b"tileset" if attributes.contains_key("tilecount") && !attributes.contains_key("columns") => {
                format!("this tileset is from an old Tiled; {SAVE_AGAIN}")
            }
            b"image" if !attributes.contains_key("source") => "this picture is embedded; keep it in a PNG file".into(),
            // Templates and tilesets could name each other for ever.
            b"object" if self.size.is_none() && attributes.contains_key("template") => {
                "only the objects of a map can use a template; detach this one".into()
            }
            _ => return Ok(()),
        })
    }

    fn check_data(&mut self, attributes: &Attributes, data: &str) -> Result<(), String> {
        let wanted: usize = self.size.unwrap_or_default().iter().product();
        self.cells += wanted;
        if self.cells > MAX_CELLS {
            return Err(format!("this map's layers have over {MAX_CELLS} cells in all; merge some"));
        }
        let found = match attributes.get("encoding").map(String::as_str) {
            Some("csv" | "base64") if data.contains(['<', '&']) => None,
            Some("csv") => Some(data.split(',').count()),
            Some("base64") => count_packed(data, attributes.get("compression").map_or("", String::as_str), wanted),
            _ => return Err("this map's Tile Layer Format is XML; choose CSV in its properties".into()),
        };
        if found == Some(wanted) {
            Ok(())
        } else {
            Err(format!("this layer does not have {wanted} tiles; {SAVE_AGAIN}"))
        }
    }
}

/// It stops counting once it has passed `most`.
fn count_packed(data: &str, compression: &str, most: usize) -> Option<usize> {
    let bytes = base64::engine::general_purpose::STANDARD.decode(data.trim()).ok()?;
    let tiles: Box<dyn Read> = match compression {
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&bytes[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&bytes[..])),
        "zstd" => Box::new(zstd::Decoder::with_buffer(&bytes[..]).ok()?),
        _ => Box::new(&bytes[..]),
    };
    io::copy(&mut tiles.take(4 * (most as u64 + 1)), &mut io::sink()).ok().map(|length| length as usize / 4)
}

fn attributes_of(element: &BytesStart) -> Result<Attributes, quick_xml::Error> {
    let mut attributes = Attributes::new();
    for attribute in element.attributes() {
        let attribute = attribute?;
        let name = String::from_utf8_lossy(attribute.key.local_name().as_ref()).into_owned();
        attributes.insert(name, attribute.unescape_value()?.into_owned());
    }
    Ok(attributes)
}
