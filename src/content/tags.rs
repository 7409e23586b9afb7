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
            let help = suggest(tag, known.iter().map(|it| &**it))
                .map_or_else(|| "add it to the `tags` in pack.yaml".into(), |it| format!("did you mean `{it}`?"));
            let text = format!("unknown tag `{tag}`; {help}");
            origin.report(problems, Message { text, unknown_name: Some(tag.into()) });
        }
    }

    /// An id or a kind will do, as an entity answers to those just as it does to its tags.
    fn is_tag(&self, tag: &str) -> bool {
        let quoted = format!("\"{tag}\"");
        let is_free = |pack: &str| self.packs.iter().any(|it| **it == *pack) && !self.declared_tags.contains_key(pack);
        let mut scripts = self.sources.files.values().filter(|it| it.is_script() && it.pack().is_some_and(is_free));
        self.declared_tags.values().flatten().any(|it| **it == *tag)
            || self.by_id.contains_key(tag)
            || self.kinds.contains_key(tag)
            || self.free_tags().any(|it| *it == *tag)
            || scripts.any(|file| file.text.contains(&quoted))
    }

    /// Those that are written in packs which declare none.
    fn free_tags(&self) -> impl Iterator<Item = Name> {
        let written = self.definitions.values().filter_map(|it| it.nodes.get("tags")).flat_map(Node::items);
        let is_free = |node: &&Node| node.origin.pack().is_some_and(|pack| !self.declared_tags.contains_key(pack));
        written.filter(is_free).filter_map(Node::scalar_text)
    }
}
