use super::{Node, Problems, Unit};
use crate::world::Name;

/// A declared event.
#[derive(Debug)]
pub struct Event {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub description: Name,
    /// Which field of the payload hears it through which handler, as in `target: on_targeted`.
    pub heard_by: Vec<(Name, Name)>,
    /// The numbers that handlers may change, with their starting values.
    pub numbers: Vec<(Name, f64, Unit)>,
    /// Whether it gives way to another pack's event of the same name, or with one of the same handlers.
    pub yields: bool,
}

impl Event {
    pub(super) fn read(node: &Node, problems: &mut Problems) -> Self {
        node.allow_only(&["description", "heard_by", "numbers", "yields"], problems);
        let description = node.read("description", problems, Node::text).unwrap_or_default();
        let yields = node.read("yields", problems, Node::boolean).unwrap_or(false);
        let mut event = Self { description, heard_by: Vec::new(), numbers: Vec::new(), yields };
        for entry in node.get("heard_by").map_or(&[][..], |node| node.entries(problems)) {
            let handler = entry.value.scalar_text().filter(|handler| handler.starts_with("on_"));
            let handler = handler.ok_or_else(|| entry.value.expected("a handler name that starts with `on_`"));
            event.heard_by.extend(entry.value.origin.check(problems, handler).map(|it| (entry.name.clone(), it)));
        }
        for entry in node.get("numbers").map_or(&[][..], |node| node.entries(problems)) {
            let start = entry.value.origin.check(problems, entry.value.quantity());
            event.numbers.extend(start.map(|(number, unit)| (entry.name.clone(), number, unit)));
        }
        event
    }
}
