//! Questions for the scripts. While they answer, the world is read-only and no die can be rolled.

use indexmap::IndexSet;

use super::{Command, Error, Phase, Session};
use crate::content::{ActionSpec, Argument};
use crate::script::View;
use crate::world::{Cell, DIRECTIONS, Entity, EntityId, Name, shapes};

/// How many of the nearest entities are tried, to see whether an action has any target.
const TARGETS_TRIED: usize = 12;
/// How far from an actor the legal commands try empty cells.
const CELL_RADIUS: i32 = 10;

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
        let (command, names) = Command::parse(text, self.content()).map_err(Error::Unknown)?;
        let targets: Result<Vec<_>, _> = names.into_iter().map(|name| self.entity_named(name)).collect();
        Ok(command.with_targets(targets.map_err(Error::Unknown)?))
    }

    /// Why a command would be refused on the entity's turn, if it would.
    pub fn refusal(&self, actor: EntityId, command: &Command) -> Result<Option<String>, Error> {
        self.call("check", command.for_lua(actor))
    }

    /// The cells that a command would affect. There are none if it would be refused.
    pub fn aim(&self, actor: EntityId, command: &Command) -> Result<Vec<Cell>, Error> {
        self.call("aim", command.for_lua(actor))
    }

    /// The cells that a command would take its actor through, in order.
    pub fn route(&self, actor: EntityId, command: &Command) -> Result<Vec<Cell>, Error> {
        self.call("route", command.for_lua(actor))
    }

    /// What the scripts want drawn, for someone who controls `player`.
    pub fn view(&self, player: Option<EntityId>) -> Result<View, Error> {
        let draws = |id: EntityId, entity: &Entity| entity.host.is_none() && self.vm.has_function(id, "display");
        let owners: Vec<_> =
            self.world().entities.iter().filter(|(id, it)| draws(**id, it)).map(|(id, _)| *id).collect();
        let drawn = self.call::<()>("display", (player, owners));
        let view = self.vm.take_view();
        drawn.map(|()| view)
    }

    /// The actions that an entity has, in the order that it came by them.
    pub fn actions(&self, actor: EntityId) -> Result<Vec<Action>, Error> {
        self.judge_actions(actor, |_, error| Err(error))
    }

    /// The same, with what to do about each whose script fails.
    pub(crate) fn judge_actions(
        &self,
        actor: EntityId,
        mut on_failure: impl FnMut(&mut Action, Error) -> Result<(), Error>,
    ) -> Result<Vec<Action>, Error> {
        let (mut actions, mut near) = (self.offered_actions(actor), self.neighbors_of(actor));
        near.truncate(TARGETS_TRIED);
        for action in &mut actions {
            let refusal = self.list_options(actor, action).and_then(|()| match action.spec.hidden {
                true => Ok(None),
                false => self.commonest_refusal(actor, action, &near),
            });
            match refusal {
                Ok(refusal) => action.refusal = refusal,
                Err(error) => on_failure(action, error)?,
            }
        }
        Ok(actions)
    }

    /// The commands that an entity would have accepted on its turn, in the order of its actions.
    ///
    /// It tries every direction and option, everything on the grid as a target, and each cell that is occupied or at
    /// most 10 steps away. A number is tried as 1. Several targets are tried as one over and over, and as a run of
    /// those that are next nearest.
    pub fn legal_commands(&self, actor: EntityId) -> Result<Vec<Command>, Error> {
        let (others, mut legal) = (self.neighbors_of(actor), Vec::new());
        for mut action in self.offered_actions(actor) {
            self.list_options(actor, &mut action)?;
            let mut forms = self.forms_of(actor, &action, &others, CELL_RADIUS);
            if action.spec.hold {
                forms.extend(forms.clone().into_iter().map(|form| Command { phase: Phase::Begin, ..form }));
                forms.push(Command { phase: Phase::Release, ..Command::new(&action.id) });
            }
            for command in forms {
                legal.extend(self.refusal(actor, &command)?.is_none().then_some(command));
            }
        }
        Ok(legal)
    }

    /// With no options or refusals yet.
    fn offered_actions(&self, actor: EntityId) -> Vec<Action> {
        let mut actions: Vec<Action> = Vec::new();
        self.world().visit_active(actor, &mut |_, entity| {
            let Ok(definition) = self.content().definition_of(entity) else { return };
            let Some(spec) = definition.action.clone() else { return };
            let (id, name) = (definition.id.clone(), self.content().name_of(entity));
            let description = definition.describe(&entity.overrides).unwrap_or_default();
            actions.retain(|known| known.id != id);
            actions.push(Action { id, name, description, spec, options: Vec::new(), refusal: None });
        });
        actions
    }

    fn list_options(&self, actor: EntityId, action: &mut Action) -> Result<(), Error> {
        if action.spec.accepts(Argument::Option) {
            action.options = self.call::<Option<_>>("options", (actor, &*action.id))?.unwrap_or_default();
        }
        Ok(())
    }

    /// The other entities on the grid, nearest first.
    pub(crate) fn neighbors_of(&self, actor: EntityId) -> Vec<(Cell, EntityId)> {
        let world = self.world();
        let center = world.get(actor).ok().and_then(|entity| entity.at).unwrap_or_default();
        let mut others: Vec<_> = world.pieces().filter(|(_, id)| *id != actor).collect();
        // Those that take turns come first, as they are what most actions are aimed at.
        others.sort_by_cached_key(|(cell, id)| {
            (world.timer(*id, crate::world::TURN).is_none() && !self.is_ready(*id), center.distance(*cell))
        });
        others
    }

    fn commonest_refusal(
        &self,
        actor: EntityId,
        action: &Action,
        near: &[(Cell, EntityId)],
    ) -> Result<Option<String>, Error> {
        let mut reasons: Vec<(String, usize)> = Vec::new();
        for command in self.forms_of(actor, action, near, 1) {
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

    /// The commands worth trying: at those who are `near`, and at the cells within `radius`.
    fn forms_of(&self, actor: EntityId, action: &Action, near: &[(Cell, EntityId)], radius: i32) -> Vec<Command> {
        let here = self.world().get(actor).ok().and_then(|entity| entity.at).unwrap_or_default();
        let mut forms = vec![Command::new(&action.id)];
        let targets: Vec<_> = near.iter().map(|(_, id)| *id).chain([actor]).collect();
        for (index, &(argument, is_optional)) in action.spec.takes.iter().enumerate() {
            if action.spec.takes[..index].iter().any(|(earlier, _)| *earlier == argument) {
                continue;
            }
            let fill = |form: &Command| -> Vec<Command> {
                let form = || form.clone();
                match argument {
                    Argument::Direction => DIRECTIONS.map(|(_, it)| Command { direction: Some(it), ..form() }).into(),
                    Argument::Target => {
                        target_lists(&targets, &action.spec).into_iter().map(|it| form().with_targets(it)).collect()
                    }
                    Argument::Cell => {
                        let around = shapes::disc(here, radius).filter(|it| self.world().grid.contains(*it));
                        let cells: IndexSet<_> = near.iter().map(|(cell, _)| *cell).chain(around).collect();
                        cells.into_iter().map(|cell| Command { cell: Some(cell), ..form() }).collect()
                    }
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

/// For each number of targets that an action takes: each candidate so many times, and each with those that follow it.
fn target_lists(candidates: &[EntityId], spec: &ActionSpec) -> IndexSet<Vec<EntityId>> {
    let counts = spec.targets().filter(|count| *count > 0);
    let repeats = |count| candidates.iter().map(move |id| vec![*id; count]);
    counts.flat_map(|count| candidates.windows(count).map(Vec::from).chain(repeats(count))).collect()
}
