//! Reading what designers make in other programs: spreadsheets and Tiled maps. Both become the nodes that YAML gives.

pub mod sheet;
mod tiled;

use std::sync::Arc;

use serde_json::{Value as Json, json};

pub use sheet::with_sheets;
#[cfg(feature = "window")]
pub use tiled::Scenery;
pub use tiled::TiledMap;

use crate::content::{self, Data, File, MapEntry, Node, Origin, Problems};

/// Reads a value such as `[a, {is: b}]`, and has every part of it come from one place.
fn read_yaml(text: &str, origin: &Origin) -> Result<Node, String> {
    let mut problems = Problems::default();
    let documents = content::parse(&Arc::new(File::new("", text)), &mut problems).unwrap_or_default();
    match problems.into_sorted().into_iter().next() {
        Some(problem) => Err(problem.message),
        None => Ok(placed(&documents.into_iter().next().unwrap_or_default(), origin)),
    }
}

fn placed(node: &Node, origin: &Origin) -> Node {
    let data = match &node.data {
        Data::List(items) => Data::list(items.iter().map(|it| placed(it, origin))),
        Data::Map(entries) => Data::map(entries.iter().map(|it| entry(&it.name, placed(&it.value, origin)))),
        other => other.clone(),
    };
    Node { origin: origin.clone(), data }
}

fn entry(name: &str, value: Node) -> MapEntry {
    MapEntry { name: name.into(), origin: value.origin.clone(), value }
}

fn text(text: &str, origin: &Origin) -> Node {
    Node { origin: origin.clone(), data: Data::Text(text.into()) }
}

pub fn to_json(node: &Node) -> Json {
    match &node.data {
        Data::Null => Json::Null,
        Data::Bool(flag) => json!(flag),
        Data::Int(number) => serde_json::to_value(number).unwrap_or_else(|_| json!(*number as f64)),
        Data::Float(number) => json!(number),
        Data::Text(text) => json!(text),
        Data::List(items) => items.iter().map(to_json).collect(),
        Data::Map(entries) => entries.iter().map(|it| (it.name.to_string(), to_json(&it.value))).collect(),
        Data::Opaque(value) => value.to_json(),
    }
}
