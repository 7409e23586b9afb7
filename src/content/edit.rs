//! Changing a node deep inside another.

use std::sync::Arc;

use super::{Data, MapEntry, Node};

/// Removes a key from a mapping, and gives its value.
pub fn take(node: &mut Node, key: &str) -> Option<Node> {
    let Data::Map(entries) = &mut node.data else { return None };
    let index = entries.iter().position(|entry| *entry.name == *key)?;
    Some(Arc::make_mut(entries).remove(index).value)
}

/// The node at the end of some keys and indices, which is made if need be. An id on the way becomes `{is: id}`.
pub fn descend<'n>(node: &'n mut Node, path: &[&str], blame: &MapEntry) -> &'n mut Node {
    let Some((key, rest)) = path.split_first() else { return node };
    let entry = |name: &str, value| MapEntry { name: name.into(), origin: blame.origin.clone(), value };
    let index = key.parse::<usize>().ok().filter(|index| *index < node.items().len());
    node.data = match (std::mem::take(&mut node.data), index) {
        (Data::List(items), Some(_)) => Data::List(items),
        (data, Some(_)) => Data::list([Node { origin: node.origin.clone(), data }]),
        (Data::Map(entries), None) => Data::Map(entries),
        (Data::Null, None) => Data::map([]),
        (data, None) => Data::map([entry("is", Node { origin: node.origin.clone(), data })]),
    };
    if node.origin.file.is_none() {
        node.origin = blame.origin.clone();
    }
    let child = match (&mut node.data, index) {
        (Data::List(items), Some(index)) => &mut Arc::make_mut(items)[index],
        (Data::Map(entries), _) => {
            let entries = Arc::make_mut(entries);
            let found = entries.iter().position(|it| *it.name == **key);
            entries.extend(found.is_none().then(|| entry(key, Node::default())));
            let last = entries.len() - 1;
            &mut entries[found.unwrap_or(last)].value
        }
        _ => unreachable!("it has just been made a list or a mapping"),
    };
    descend(child, rest, blame)
}
