//! A map's objects, as a scenario's actors. Their properties become settings, as under `with`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use tiled::{Map, Object, ObjectAlignment, ObjectShape, Properties, PropertyValue};

use super::files::Files;
use super::scenery::sprite_of;
use super::{Placed, Scenery};
use crate::content::{Data, MapEntry, Node, Origin, Problems, Sprite, descend};
use crate::import::{entry, read_yaml, text, to_json};
use crate::world::Cell;

struct Actor {
    class: String,
    at: Cell,
    /// Each by its path, as in `stats.max_hp`.
    properties: BTreeMap<String, Node>,
    sprite: Option<Sprite>,
    origin: Origin,
}

/// Gives the scenario's `actors` and `with`. What the scenario itself writes there wins over the map.
pub fn read(
    map: &Map,
    layers: &[Placed],
    scenario: &Node,
    files: &Files,
    scenery: &mut Scenery,
    problems: &mut Problems,
) -> (Node, Node) {
    let own = |field: &str| scenario.get(field).cloned().unwrap_or(Node { data: Data::map([]), ..scenario.clone() });
    let (mut actors, own_with, mut named) = (own("actors"), own("with"), IndexMap::<String, Vec<Actor>>::new());
    actors.entries(problems);
    for Placed { layer, offset, .. } in layers {
        let objects = layer.as_object_layer().into_iter().flat_map(|it| it.objects());
        for object in objects.filter(|it| !matches!(it.shape, ObjectShape::Text { .. })) {
            let name = object.name.trim();
            let caption =
                if name.is_empty() { format!("object {}", object.id()) } else { format!("the object `{name}`") };
            let origin = files.origin(&map.source, &format!("object {}", object.id()), &caption);
            let Some(actor) = origin.check(problems, Actor::of(&object, *offset, &origin)) else { continue };
            let label = if name.is_empty() { actor.class.rsplit('.').next().unwrap_or_default() } else { name };
            match () {
                () if label.is_empty() => {
                    let message = "it has no name and no class, so it is left out; give it a class";
                    problems.push(origin.problem(message).into_warning());
                }
                () if !label.chars().all(|it| it.is_alphanumeric() || it == '_') => {
                    let help = "use letters, digits and underscores, and put its title in a property `name`";
                    origin.report(problems, format!("commands cannot use this name as a label; {help}"));
                }
                () => named.entry(label.into()).or_default().push(actor),
            }
        }
    }

    let mut with = Vec::new();
    for (name, all) in &named {
        let label = |index: usize| if index == 0 { name.clone() } else { format!("{name}{}", index + 1) };
        let (written, is_one_group) = (actors.get(name).cloned(), all.iter().all(|it| it.is_like(&all[0])));
        for (index, actor) in all.iter().enumerate() {
            scenery.actors.extend(actor.sprite.clone().map(|it| (label(index).into(), it)));
            if index > 0 && named.contains_key(&label(index)) {
                actor.origin.report(problems, format!("two actors are called `{}`; rename one", label(index)));
            }
        }
        // Like the letters of a map in text, a group is one entry, so that a setting changes them all.
        for (index, group) in all.chunks(if is_one_group { all.len() } else { 1 }).enumerate() {
            let (label, Actor { origin, properties, .. }) = (label(index), &group[0]);
            let written = actors.get(&label).or(written.as_ref()).cloned();
            let Some(placed) = origin.check(problems, placed(group, written)) else { continue };
            *descend(&mut actors, &[&label], &entry(&label, text("", origin))) = placed;
            with.extend(properties.iter().map(|(path, value)| entry(&format!("{label}.{path}"), value.clone())));
        }
    }
    with.retain(|it| !is_overruled(it, scenario));
    with.extend(own_with.entries(problems).iter().cloned());
    (actors, Node { data: Data::map(with), ..own_with })
}

fn is_overruled(setting: &MapEntry, scenario: &Node) -> bool {
    let (label, path) = setting.name.split_once('.').unwrap_or_default();
    let actor = scenario.get("actors").and_then(|it| it.get(label));
    let has = |node: Option<&Node>| node.is_some_and(|it| path.split('.').try_fold(it, Node::get).is_some());
    has(actor)
        || has(actor.and_then(|it| it.get("stats")))
        || scenario.get("with").is_some_and(|it| it.get(&setting.name).is_some())
}

/// The entry under `actors` for some objects that are alike. The scenario may have `written` one already.
fn placed(group: &[Actor], written: Option<Node>) -> Result<Node, String> {
    let Actor { class, origin, .. } = &group[0];
    let (mut node, blame) = (written.unwrap_or_default(), entry("", text("", origin)));
    let node_of = |data| Node { origin: origin.clone(), data };
    let cell = |actor: &Actor| node_of(Data::list([actor.at.x, actor.at.y].map(|it| node_of(Data::Int(it.into())))));
    let cells: Vec<_> = group.iter().map(cell).collect();
    *descend(&mut node, &["at"], &blame) = match &cells[..] {
        [only] => only.clone(),
        _ => node_of(Data::list(cells)),
    };
    match descend(&mut node, &["is"], &blame) {
        is if !is.is_null() => {}
        _ if class.is_empty() => {
            return Err(
                "nothing says what it is; give it a definition's id as its class, or list it under `actors`".into()
            );
        }
        is => *is = text(class, origin),
    }
    Ok(node)
}

impl Actor {
    /// It has its tile's class and properties, unless it has its own.
    fn of(object: &Object, offset: [f32; 2], origin: &Origin) -> Result<Self, String> {
        let (placed_tile, mut properties) = (object.get_tile(), BTreeMap::new());
        let tile = placed_tile.and_then(|it| it.get_tile());
        let class = [Some(&object.user_type), tile.as_ref().map(|it| &it.user_type)].into_iter().flatten();
        let class = class.map(|it| it.trim()).find(|it| !it.is_empty()).unwrap_or_default().to_string();
        let is_actor = !class.is_empty() || !object.name.trim().is_empty();
        for own in tile.iter().map(|it| &it.properties).chain([&object.properties]).filter(|_| is_actor) {
            gather(own, "", origin, &mut properties)?;
        }
        let at = if is_actor { cell_of(object, offset)? } else { Cell::default() };
        let sprite = placed_tile.and_then(|it| sprite_of(it.get_tileset(), it.id()));
        Ok(Self { class, at, properties, sprite, origin: origin.clone() })
    }

    fn is_like(&self, other: &Self) -> bool {
        let plain =
            |actor: &Self| actor.properties.iter().map(|(path, it)| (path.clone(), to_json(it))).collect::<Vec<_>>();
        self.class == other.class && plain(self) == plain(other)
    }
}

/// The top left of the cells that it is on. A tile that is taller than it is wide stands on those at its foot.
fn cell_of(object: &Object, [left, top]: [f32; 2]) -> Result<Cell, String> {
    let (width, height) = match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height } => (width, height),
        ObjectShape::Point(..) => (0.0, 0.0),
        _ => return Err("Pell cannot place a polygon or a line; use a point, a rectangle or a tile".into()),
    };
    let map = object.map();
    let (cell_width, cell_height) = (map.tile_width as f32, map.tile_height as f32);
    let [across, down] = object.get_tile().map_or([0.0; 2], |it| anchor(it.get_tileset().object_alignment));
    // Tiled turns an object about its anchor.
    let ((sin, cos), x, y) = (object.rotation.to_radians().sin_cos(), (0.5 - across) * width, (0.5 - down) * height);
    let middle = [left + object.x + x * cos - y * sin, top + object.y + x * sin + y * cos];
    let covered = if object.get_tile().is_some() { height.min(width / cell_width * cell_height) } else { height };
    let x = middle[0] - (width - cell_width).max(0.0) / 2.0;
    let y = middle[1] + (height - covered) / 2.0 - (covered - cell_height).max(0.0) / 2.0;
    let [x, y] = [x / cell_width, y / cell_height].map(f32::floor);
    match (0.0..map.width as f32).contains(&x) && (0.0..map.height as f32).contains(&y) {
        true => Ok(Cell::new(x as i16, y as i16)),
        false => Err("it is off the map; move it on".into()),
    }
}

/// The point of a tile that its position gives, in shares of its width and height.
fn anchor(alignment: ObjectAlignment) -> [f32; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}

/// The members of a custom class are the parts of a field. A name that starts with `#` is for another program.
fn gather(
    properties: &Properties,
    prefix: &str,
    origin: &Origin,
    found: &mut BTreeMap<String, Node>,
) -> Result<(), String> {
    for (name, value) in properties.iter().collect::<BTreeMap<_, _>>() {
        let path = format!("{prefix}{}", name.trim());
        match value {
            _ if name.starts_with('#') => {}
            PropertyValue::StringValue(text) | PropertyValue::FileValue(text) if text.trim().is_empty() => {}
            PropertyValue::ClassValue { properties, .. } => gather(properties, &format!("{path}."), origin, found)?,
            _ => {
                let value =
                    value_of(value, &path, origin).map_err(|flaw| format!("in its property `{path}`, {flaw}"))?;
                found.insert(path, value);
            }
        }
    }
    Ok(())
}

fn value_of(value: &PropertyValue, path: &str, origin: &Origin) -> Result<Node, String> {
    let is_id = |word: &str| word.trim().starts_with(char::is_alphabetic) && !word.trim().contains(' ');
    let data = match value {
        PropertyValue::BoolValue(flag) => Data::Bool(*flag),
        PropertyValue::IntValue(number) => Data::Int((*number).into()),
        // Through its text, or 0.1 would become 0.10000000149.
        PropertyValue::FloatValue(number) => Data::Text(number.to_string().into()),
        PropertyValue::ColorValue(it) => Data::Text(format!("#{:02x}{:02x}{:02x}", it.red, it.green, it.blue).into()),
        PropertyValue::StringValue(text) if ["name", "description", "look.glyph"].contains(&path) => {
            Data::Text((**text).into())
        }
        PropertyValue::StringValue(text) if text.trim_start().starts_with(['[', '{', '"']) => {
            return read_yaml(text, origin);
        }
        PropertyValue::StringValue(text) if text.contains(',') && text.split(',').all(is_id) => {
            return read_yaml(&format!("[{text}]"), origin);
        }
        PropertyValue::StringValue(text) if text.trim() == "null" => Data::Null,
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => Data::Text(text.trim().into()),
        PropertyValue::ListValue(items) => {
            Data::list(items.iter().map(|it| value_of(it, path, origin)).collect::<Result<Vec<_>, _>>()?)
        }
        PropertyValue::ObjectValue(_) | PropertyValue::ClassValue { .. } => {
            return Err("Pell cannot use a value of this type; make it a string, or start its name with `#`".into());
        }
    };
    Ok(Node { origin: origin.clone(), data })
}
