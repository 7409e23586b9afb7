//! Catching a misspelt tag, in the files of a pack that declares its tags.

use super::{Content, Message, Node, Origin, Problems, suggest};
use crate::world::Name;

impl Content {
    pub(super) fn check_tag(&self, tag: &str, origin: &Origin, problems: &mut Problems) {
        let is_checked = match origin.pack() {
            Some(pack) => self.declared_tags.contains_key(pack),
            // A test belongs to no pack, and follows the project's own.
            None => origin.file.is_some() && self.declared_tags.keys().any(|pack| !self.sources.is_built_in(pack)),
        };
        if is_checked && !problems.has_enough() && !self.is_tag(tag) {
            let known: Vec<_> = self.declared_tags.values().flatten().cloned().chain(self.free_tags()).collect();
            let help = suggest(tag, known.iter().map(|it| &**it).chain(self.tags_asked_about()))
                .map_or_else(|| "add it to the `tags` in pack.yaml".into(), |it| format!("did you mean `{it}`?"));
            let text = format!("unknown tag `{tag}`; {help}");
            origin.report(problems, Message { text, unknown_name: Some(tag.into()) });
        }
    }

    /// An id or a kind will do, as an entity answers to those just as it does to its tags.
    fn is_tag(&self, tag: &str) -> bool {
        let quoted = format!("\"{tag}\"");
        self.declared_tags.values().flatten().any(|it| **it == *tag)
            || self.by_id.contains_key(tag)
            || self.kinds.contains_key(tag)
            || self.free_tags().any(|it| *it == *tag)
            || self.free_scripts().any(|text| text.contains(&quoted))
    }

    /// The text of each script in a pack that declares no tags.
    fn free_scripts(&self) -> impl Iterator<Item = &str> {
        let is_free = |pack: &str| self.packs.iter().any(|it| **it == *pack) && !self.declared_tags.contains_key(pack);
        self.sources
            .files
            .values()
            .filter(move |it| it.is_script() && it.pack().is_some_and(is_free))
            .map(|it| &*it.text)
    }

    /// Those that only a script names, as `fog` does `invisible`.
    fn tags_asked_about(&self) -> impl Iterator<Item = &str> {
        let rests =
            self.free_scripts().flat_map(|text| text.split(":is(\"").skip(1).chain(text.split(":has(\"").skip(1)));
        rests.filter_map(|rest| rest.split('"').next())
    }

    /// Those that are written in packs which declare none.
    fn free_tags(&self) -> impl Iterator<Item = Name> {
        let written = self.definitions.values().filter_map(|it| it.nodes.get("tags")).flat_map(Node::items);
        let is_free = |node: &&Node| node.origin.pack().is_some_and(|pack| !self.declared_tags.contains_key(pack));
        written.filter(is_free).filter_map(Node::scalar_text)
    }
}
