//! Naming an entity as a scenario does. Unlike an id, such a name means the same under edited content.

use super::Session;
use crate::content::unknown;
use crate::world::{Cell, EntityId, Name};

impl Session {
    /// Reads a label, `world`, `@x:y` for what stands on top there, or `#id`, and after any of them `/name` for one
    /// of its attachments.
    pub(crate) fn entity_named(&self, name: &str) -> Result<EntityId, String> {
        if let Some((top, path)) = name.split_once('/') {
            let down =
                |host, part: &str| self.attachment_named(host, part).ok_or_else(|| format!("`{top}` has no `{part}`"));
            return path.split('/').try_fold(self.entity_named(top)?, down);
        }
        let by_id = || name.strip_prefix('#')?.parse().ok().map(EntityId);
        let by_place = || {
            let (x, y) = name.strip_prefix('@')?.split_once(':')?;
            let occupants: Vec<_> = self.world().grid.occupants(Cell::new(x.parse().ok()?, y.parse().ok()?)).collect();
            occupants.into_iter().max_by_key(|id| self.look(*id).shape)
        };
        let found =
            self.labelled(name).or((name == "world").then_some(EntityId::WORLD)).or_else(by_id).or_else(by_place);
        found.ok_or_else(|| match name.strip_prefix('@') {
            Some(place) => format!("nobody stands at {place}"),
            None => unknown("actor", name, self.world().labels.keys().map(|it| &**it)),
        })
    }

    /// The most lasting name that [`Self::entity_named`] reads as this entity.
    pub(crate) fn handle_of(&self, id: EntityId) -> Name {
        let world = self.world();
        let lasting = world.get(id).ok().and_then(|entity| {
            let attached =
                || Some(format!("{}/{}", self.handle_of(entity.host?), self.content().definition_of(entity).ok()?.id));
            let described = || attached().or(entity.at.map(|at| format!("@{}:{}", at.x, at.y))).map(Name::from);
            entity.label.clone().or((id == EntityId::WORLD).then(|| "world".into())).or_else(described)
        });
        lasting.filter(|name| self.entity_named(name) == Ok(id)).unwrap_or_else(|| id.to_string().into())
    }

    /// The first that answers to a name, nearest the host first, dormant or not.
    pub(crate) fn attachment_named(&self, host: EntityId, name: &str) -> Option<EntityId> {
        let own = self.world().get(host).ok()?.attachments.clone();
        let deeper = || own.iter().find_map(|id| self.attachment_named(*id, name));
        own.iter().copied().find(|id| self.answers_to(*id, name)).or_else(deeper)
    }
}
