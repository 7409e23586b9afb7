//! What each header of a sheet stands for.

use std::collections::BTreeSet;

use crate::content::{Content, Library, Node, Problems, Sheet, Type};
use crate::world::Name;

/// What must be known of a column to read its cells. The rest is checked as it is for YAML.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// Taken as it is, whatever it looks like.
    Text,
    /// Its brackets may be left out.
    List,
    Map,
    Anything,
}

/// Pell's own fields. One that is not here may hold anything.
const OWN_FIELDS: [(&str, Holds); 18] = [
    ("name", Holds::Text),
    ("description", Holds::Text),
    ("extends", Holds::Text),
    ("script", Holds::Text),
    ("layer", Holds::Text),
    ("look.glyph", Holds::Text),
    ("look.color", Holds::Text),
    ("tags", Holds::List),
    ("blocks", Holds::List),
    ("every", Holds::List),
    ("footprint", Holds::List),
    ("action.takes", Holds::List),
    ("action.key", Holds::List),
    ("look", Holds::Map),
    ("stats", Holds::Map),
    ("params", Holds::Map),
    ("modifiers", Holds::Map),
    ("action", Holds::Map),
];

impl Holds {
    /// For the column of some keys, in a sheet of this kind.
    pub fn of(path: &[&str], kind: &str, content: &Content) -> Self {
        let field = content.kind_details.get(kind).zip(path.first()).and_then(|(kind, name)| kind.fields.get(*name));
        let holds = match (field.map(|it| &it.holds), path.len()) {
            (None, _) => {
                let own = OWN_FIELDS.iter().find(|(name, _)| name.split('.').eq(path.iter().copied()));
                return own.map_or(Self::Anything, |(_, holds)| *holds);
            }
            (Some(holds), 1) => holds,
            (Some(Type::Map(inner) | Type::MapByTag(inner)), 2) => inner,
            _ => &Type::Any,
        };
        match holds {
            Type::Text | Type::Tag | Type::Choice(_) | Type::Color => Self::Text,
            Type::List(_) | Type::Cell => Self::List,
            Type::Map(_) | Type::MapByTag(_) => Self::Map,
            _ => Self::Anything,
        }
    }
}

/// The kinds and stats that a sheet's headers can name.
pub struct Vocabulary {
    content: Content,
    kind: Name,
    /// Those that a row might inherit.
    params: BTreeSet<Name>,
}

impl Vocabulary {
    /// A sheet is read before any ruleset is chosen, so it draws on every pack, and first on those that its own requires.
    pub fn of(sheet: &Sheet, library: &Library) -> Self {
        let (kind, required) = (&sheet.kind.0, library.with_requirements([&sheet.pack]));
        let parents = library.declarations.iter().filter(|it| it.heading == *kind && required.contains(&it.pack));
        let params = parents.filter_map(|it| it.body.get("params")).flat_map(Node::entries_or_none);
        let mut schema = library.clone();
        schema.declarations.retain(|it| ["kind", "stat"].contains(&&*it.heading));
        let packs = library.with_requirements([&sheet.pack].into_iter().chain(library.packs.keys()));
        Self {
            content: schema.resolve_packs(packs, Name::default(), &mut Problems::default()),
            kind: kind.clone(),
            params: params.map(|it| it.name.clone()).collect(),
        }
    }

    /// The keys that a header stands for: `Max HP` for `stats` and `max_hp`, or `look.color` for those two.
    pub fn column(&self, header: &str) -> (Vec<Name>, Holds) {
        let (header, adds) = header.trim().strip_suffix('+').map_or((header, ""), |header| (header, "+"));
        let fields = || self.content.kind_details.get(&self.kind).into_iter().flat_map(|it| it.fields.keys());
        let known = |part: &str| {
            let key = key_for(part);
            let names = || fields().chain(&self.params).chain(self.content.stats.keys());
            let found = names().find(|it| ***it == *part.trim() || ***it == key);
            found.or_else(|| names().find(|it| it.to_lowercase() == key.to_lowercase())).cloned().unwrap_or(key.into())
        };
        let mut path: Vec<Name> = header.split('.').map(known).collect();
        if let [name] = &path[..]
            && self.content.stats.contains_key(name)
            && !fields().chain(&self.params).any(|it| it == name)
        {
            path.insert(0, "stats".into());
        }
        let holds = Holds::of(&path.iter().map(|it| &**it).collect::<Vec<_>>(), &self.kind, &self.content);
        path.last_mut().into_iter().for_each(|last| *last = format!("{last}{adds}").into());
        (path, holds)
    }
}

/// `Max Range` as `max_range`. A name such as `maxRange` is left as it is.
pub fn key_for(header: &str) -> String {
    let words: Vec<_> = header.split_whitespace().collect();
    let key = words.join("_");
    if words.len() > 1 || key.starts_with(char::is_uppercase) { key.to_lowercase() } else { key }
}
