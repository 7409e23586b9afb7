//! Questions for the scripts. While they answer, the world is read-only and no die can be rolled.

use super::{Command, Error, Session};
use crate::content::{ActionSpec, Argument};
use crate::script::View;
use crate::world::{Cell, DIRECTIONS, Entity, EntityId, Name};

/// How many of the nearest entities are tried, to see whether an action has any target.
const TARGETS_TRIED: usize = 12;

/// Something that an entity can be told to do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Action {
    /// What a command calls it.
    pub id: Name,
    /// What people call it.
    pub name: Name,
    /// What it does.
    pub description: String,
    /// Its arguments and keys.
    pub spec: ActionSpec,
    /// The choices for its option, if it takes one.
    pub options: Vec<String>,
    /// Why no form of it would be accepted on the entity's turn, if none would.
    pub refusal: Option<String>,
}

impl Session {
    /// Reads a command as a scenario step gives it, as in `move east` or `attack a`.
    pub fn parse(&self, text: &str) -> Result<Command, Error> {
        let (command, target) = Command::parse(text, self.content()).map_err(Error::Unknown)?;
        Ok(Command {
            target: target.map(|name| self.entity_named(name)).transpose().map_err(Error::Unknown)?,
            ..command
        })
    }

    /// Why a command would be refused on the entity's turn, if it would.
    pub fn refusal(&self, actor: EntityId, command: &Command) -> Result<Option<String>, Error> {
        self.call("check", command.for_lua(actor, command.target))
    }

    /// The cells that a command would affect. There are none if it would be refused.
    pub fn aim(&self, actor: EntityId, command: &Command) -> Result<Vec<Cell>, Error> {
        self.call("aim", command.for_lua(actor, command.target))
    }

    /// What the scripts want drawn, for someone who controls `player`.
    pub fn view(&self, player: Option<EntityId>) -> Result<View, Error> {
        self.add_to_view(View::default(), player, 0, 1)
    }

    /// Adds what one part of the entities want drawn, of so many parts. The world and the player are in the first.
    pub(crate) fn add_to_view(
        &self,
        view: View,
        player: Option<EntityId>,
        part: u32,
        parts: u32,
    ) -> Result<View, Error> {
        let part_of = |id: EntityId| if id == EntityId::WORLD || Some(id) == player { 0 } else { id.0 % parts };
        let draws = |id: EntityId, entity: &Entity| entity.host.is_none() && self.vm.has_function(id, "display");
        let owners: Vec<_> = (self.world().entities.iter())
            .filter_map(|(id, entity)| (part_of(*id) == part && draws(*id, entity)).then_some(*id))
            .collect();
        self.vm.swap_view(view);
        let drawn = self.call::<()>("display", (player, owners));
        let view = self.vm.swap_view(View::default());
        drawn.map(|()| view)
    }

    /// The actions that an entity has, in the order that it came by them.
    pub fn actions(&self, actor: EntityId) -> Result<Vec<Action>, Error> {
        let mut actions: Vec<Action> = Vec::new();
        self.world().visit_active(actor, &mut |_, entity| {
            let Ok(definition) = self.content().definition_of(entity) else { return };
            let Some(spec) = definition.action.clone() else { return };
            let (id, name) = (definition.id.clone(), self.content().name_of(entity));
            let description = definition.describe(&entity.overrides).unwrap_or_default();
            actions.retain(|known| known.id != id);
            actions.push(Action { id, name, description, spec, options: Vec::new(), refusal: None });
        });
        for action in &mut actions {
            if action.spec.accepts(Argument::Option) {
                action.options = self.call::<Option<_>>("options", (actor, &*action.id))?.unwrap_or_default();
            }
            if !action.spec.hidden {
                action.refusal = self.commonest_refusal(actor, action)?;
            }
        }
        Ok(actions)
    }

    /// The other entities on the grid, nearest first.
    pub(crate) fn neighbors_of(&self, actor: EntityId) -> Vec<(Cell, EntityId)> {
        let world = self.world();
        let center = world.get(actor).ok().and_then(|entity| entity.at).unwrap_or_default();
        let mut others: Vec<_> = world.grid.all_occupants().filter(|(_, id)| *id != actor).collect();
        // Those that take turns come first, as they are what most actions are aimed at.
        others.sort_by_cached_key(|(cell, id)| {
            (world.timer(*id, crate::world::TURN).is_none() && !self.is_ready(*id), center.distance(*cell))
        });
        others
    }

    fn commonest_refusal(&self, actor: EntityId, action: &Action) -> Result<Option<String>, Error> {
        let mut reasons: Vec<(String, usize)> = Vec::new();
        for command in self.forms_of(actor, action) {
            let Some(reason) = self.refusal(actor, &command)? else { return Ok(None) };
            match reasons.iter_mut().find(|(known, _)| *known == reason) {
                Some((_, count)) => *count += 1,
                None => reasons.push((reason, 1)),
            }
        }
        // With targets, the reason for the nearest says more than the reason for most.
        let chosen = match action.spec.accepts(Argument::Target) {
            true => reasons.into_iter().next(),
            false => reasons.into_iter().rev().max_by_key(|(_, count)| *count),
        };
        Ok(Some(chosen.map_or_else(|| "there is nothing to choose".into(), |(reason, _)| reason)))
    }

    /// The commands worth trying.
    fn forms_of(&self, actor: EntityId, action: &Action) -> Vec<Command> {
        let mut near = self.neighbors_of(actor);
        near.truncate(TARGETS_TRIED);
        let here = self.world().get(actor).ok().and_then(|entity| entity.at).unwrap_or_default();
        let mut forms = vec![Command::new(&action.id)];
        for &(argument, is_optional) in &action.spec.takes {
            let fill = |form: &Command| -> Vec<Command> {
                let form = || form.clone();
                let cells = near.iter().map(|(cell, _)| *cell).chain(here.neighbors());
                match argument {
                    Argument::Direction => DIRECTIONS.map(|(_, it)| Command { direction: Some(it), ..form() }).into(),
                    Argument::Target => near
                        .iter()
                        .map(|(_, id)| *id)
                        .chain([actor])
                        .map(|id| Command { target: Some(id), ..form() })
                        .collect(),
                    Argument::Cell => cells.map(|cell| Command { cell: Some(cell), ..form() }).collect(),
                    Argument::Option => {
                        action.options.iter().map(|it| Command { option: Some(it.clone()), ..form() }).collect()
                    }
                    Argument::Number => vec![Command { number: Some(1.0), ..form() }],
                }
            };
            let filled: Vec<_> = forms.iter().flat_map(fill).collect();
            forms = forms.into_iter().filter(|_| is_optional).chain(filled).collect();
        }
        forms
    }
}
