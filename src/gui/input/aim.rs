//! From a key or a click to the commands that it could mean.

use crate::content::{Argument, Binding, Trigger};
use crate::gui::request::Request;
use crate::gui::scene::Scene;
use crate::session::{Action, Command, Phase, Session};
use crate::world::{Cell, EntityId, MAX_FOOTPRINT, Name, shapes};

/// How many of the nearest are tried when no target has been picked.
const NEAREST: usize = 8;

#[derive(Default)]
pub struct Aim {
    /// The action that the next click or direction will use.
    pub armed: Option<Name>,
    /// The targets that have been clicked so far, if the armed action takes several.
    pub picked: Vec<EntityId>,
    /// Picked with Tab.
    pub target: Option<EntityId>,
    /// The cell under the mouse.
    pub hovered: Option<Cell>,
}

impl Aim {
    pub fn arm(&mut self, action: Option<Name>) {
        (self.armed, self.picked) = (action, Vec::new());
    }
}

/// An aim, with all that it takes to make commands.
#[derive(Clone, Copy)]
pub struct Sights<'a> {
    pub aim: &'a Aim,
    pub scene: &'a Scene,
    pub session: &'a Session,
}

impl<'a> Sights<'a> {
    pub fn armed(self) -> Option<&'a Action> {
        self.scene.action(self.aim.armed.as_ref()?)
    }

    /// Newest first.
    fn bound_to(self, trigger: Trigger, modifiers: egui::Modifiers) -> impl Iterator<Item = &'a Action> {
        let binding = Binding { trigger, ctrl: modifiers.ctrl || modifiers.mac_cmd, shift: modifiers.shift };
        self.scene.actions.iter().rev().filter(move |action| action.spec.keys.contains(&binding))
    }

    pub fn for_direction(self, direction: Cell, modifiers: egui::Modifiers) -> Vec<Command> {
        let (x, y) = (i32::from(direction.x), i32::from(direction.y));
        let far = self.origin().map(|origin| origin.offset(x * i32::from(MAX_FOOTPRINT), y * i32::from(MAX_FOOTPRINT)));
        let beside = far.and_then(|far| self.origin_toward(far)).map(|edge| edge.offset(x, y));
        // The player can still walk while choosing an option, and toward where there is no target.
        let lacks_target = |it: &Action| {
            it.spec.takes.contains(&(Argument::Target, false)) && beside.and_then(|it| self.entity_on(it)).is_none()
        };
        let armed = self.armed().filter(|it| is_aimed(it) && !lacks_target(it));
        let actions: Vec<_> =
            armed.map_or_else(|| self.bound_to(Trigger::Direction, modifiers).collect(), |it| vec![it]);
        actions.iter().map(|action| Command { phase: Phase::Run, ..self.aimed_at(action, beside) }).collect()
    }

    /// What a click asks for, if that is anything but a command.
    pub fn choice_on(self, cell: Cell) -> Option<Request> {
        let id = self.entity_on(cell)?;
        match self.armed() {
            Some(armed) => (self.aim.picked.len() + 1 < *armed.spec.targets().end()).then_some(Request::Pick(id)),
            None => self.others_ready().contains(&id).then_some(Request::Focus(id)),
        }
    }

    /// Those of the party whose turn it is too, in the order that they would follow the player.
    pub fn others_ready(self) -> Vec<EntityId> {
        let mut ready = self.session.world().clock.ready.clone();
        ready.retain(|id| self.session.controls(*id));
        let place = ready.iter().position(|id| Some(*id) == self.scene.player).map_or(0, |place| place + 1);
        ready.rotate_left(place);
        ready.retain(|id| Some(*id) != self.scene.player);
        ready
    }

    /// The armed action at the targets that have been picked, if they are enough.
    pub fn with_those_picked(self) -> Option<Command> {
        let action =
            self.armed().filter(|it| takes_several(it) && it.spec.targets().contains(&self.aim.picked.len()))?;
        Some(Command::new(&action.id).with_targets(self.aim.picked.iter().copied()))
    }

    /// The armed action as its buttons give it, but for the option or the number.
    pub fn before_choosing(self, action: &Action) -> Command {
        let target = self.aim.target.or(self.targets().first().map(|(_, id)| *id));
        Command { phase: Phase::Run, ..self.aimed_at(action, target.and_then(|id| self.session.position(id))) }
    }

    /// The armed action with one of its options, counted from 0.
    pub fn with_option(self, place: usize) -> Option<Command> {
        let action = self.armed().filter(|it| !it.spec.accepts(Argument::Number))?;
        Some(Command { option: Some(action.options.get(place)?.clone()), ..self.before_choosing(action) })
    }

    /// Whether a click on the ground walks all the way there.
    pub fn can_walk(self) -> bool {
        self.bound_to(Trigger::Ground, egui::Modifiers::NONE).next().is_some()
    }

    pub fn for_click(self, cell: Cell, modifiers: egui::Modifiers) -> Vec<Command> {
        if let Some(armed) = self.armed() {
            return vec![self.aimed_at(armed, Some(cell))];
        }
        let Some((origin, direction)) =
            self.origin_toward(cell).and_then(|origin| Some((origin, shapes::direction(origin, cell)?)))
        else {
            return Vec::new();
        };
        let on_ground: Vec<_> = self.bound_to(Trigger::Ground, modifiers).collect();
        if !on_ground.is_empty() && !self.entity_on(cell).is_some_and(|id| self.takes_turns(id)) {
            return on_ground.into_iter().map(|action| self.aimed_at(action, Some(cell))).collect();
        }
        let on_entity = self.bound_to(Trigger::Click, modifiers).filter(|_| self.entity_on(cell).is_some());
        let (clicks, steps) =
            (on_entity.map(|action| self.aimed_at(action, Some(cell))), self.for_direction(direction, modifiers));
        // Where walking is a click of its own, one on a distant foe is no reason to step toward it.
        let steps = steps.into_iter().filter(|_| on_ground.is_empty() || origin.distance(cell) == 1);
        // Beside the player, a click means what the direction key would, unless it can be held.
        let (first, last): (Vec<_>, Vec<_>) =
            clicks.partition(|it| origin.distance(cell) > 1 || it.phase == Phase::Begin);
        first.into_iter().chain(steps).chain(last).collect()
    }

    pub fn for_key(self, key: &str, modifiers: egui::Modifiers) -> Option<Request> {
        let actions: Vec<_> = self.bound_to(Trigger::Key(key.into()), modifiers).collect();
        let commands: Vec<_> = actions.iter().flat_map(|action| self.unaimed(action)).collect();
        if !commands.is_empty() {
            return Some(Request::Command(commands));
        }
        // Aiming an action that would be refused wherever it was aimed leads nowhere.
        match actions.iter().find(|it| it.refusal.is_none()) {
            Some(open) => Some(Request::Arm(Some(open.id.clone()))),
            None => actions.first().and_then(|it| it.refusal.clone()).map(Request::Refuse),
        }
    }

    /// What using an action means without a click: it goes at what the mouse is over, the picked target, or whoever
    /// is nearest. None, if the player has to choose something first.
    pub fn unaimed(self, action: &Action) -> Vec<Command> {
        let needs = |argument| action.spec.takes.contains(&(argument, false));
        // In rounds there is time to look at the preview first.
        let needs_a_look = self.scene.is_in_rounds() && (needs(Argument::Target) || needs(Argument::Cell));
        if needs(Argument::Option) || needs(Argument::Number) || needs_a_look || takes_several(action) {
            return Vec::new();
        } else if !is_aimed(action) {
            return vec![self.aimed_at(action, None)];
        }
        let hovered = self.aim.hovered.filter(|cell| self.entity_on(*cell).is_some_and(|id| self.takes_turns(id)));
        let picked = hovered.or(self.aim.target.and_then(|target| self.session.position(target)));
        let picked = picked.or(self.aim.hovered.filter(|_| !action.spec.accepts(Argument::Target)));
        let nearest = || self.targets().into_iter().take(NEAREST).map(|(cell, _)| Some(cell)).collect();
        let mut cells: Vec<Option<Cell>> = picked.map_or_else(nearest, |cell| vec![Some(cell)]);
        cells.extend(
            (!needs(Argument::Target) && !needs(Argument::Cell) && !needs(Argument::Direction)).then_some(None),
        );
        cells.into_iter().map(|cell| self.aimed_at(action, cell)).collect()
    }

    /// Everyone else who takes turns, nearest first.
    pub fn targets(self) -> Vec<(Cell, EntityId)> {
        let others = self.scene.player.map(|player| self.session.neighbors_of(player)).unwrap_or_default();
        others.into_iter().filter(|(_, id)| self.takes_turns(*id) && self.scene.shows(*id)).collect()
    }

    pub fn next_target(self) -> Option<EntityId> {
        let targets = self.targets();
        let next = targets.iter().position(|(_, id)| Some(*id) == self.aim.target).map_or(0, |current| current + 1);
        targets.get(next).or(targets.first()).map(|(_, id)| *id)
    }

    pub fn aimed_at(self, action: &Action, cell: Option<Cell>) -> Command {
        let taken = |argument| cell.filter(|_| action.spec.accepts(argument));
        let earlier = self.aim.picked.iter().copied().filter(|_| self.aim.armed.as_ref() == Some(&action.id));
        let command = Command {
            phase: if action.spec.hold { Phase::Begin } else { Phase::Run },
            direction: taken(Argument::Direction).and_then(|cell| shapes::direction(self.origin_toward(cell)?, cell)),
            cell: taken(Argument::Cell),
            ..Command::new(&action.id)
        };
        command.with_targets(earlier.chain(taken(Argument::Target).and_then(|cell| self.entity_on(cell))))
    }

    /// The same, but until enough targets have been picked, the last stands in for the rest.
    pub fn completed(self, action: &Action, cell: Cell) -> Command {
        let command = self.aimed_at(action, Some(cell));
        let mut targets: Vec<_> = command.targets().collect();
        let missing = action.spec.targets().start().saturating_sub(targets.len());
        targets.extend(targets.last().copied().into_iter().cycle().take(missing));
        command.with_targets(targets)
    }

    /// The topmost.
    pub fn entity_on(self, cell: Cell) -> Option<EntityId> {
        self.scene.pieces.iter().rfind(|piece| piece.nearest(cell) == cell).map(|piece| piece.id)
    }

    pub fn origin(self) -> Option<Cell> {
        self.session.position(self.scene.player?)
    }

    /// Of the cells that the player covers, the nearest to another.
    fn origin_toward(self, cell: Cell) -> Option<Cell> {
        Some(self.scene.piece(self.scene.player?)?.nearest(cell))
    }

    fn takes_turns(self, id: EntityId) -> bool {
        Some(id) != self.scene.player && self.session.next_turn(id).is_some()
    }
}

pub fn is_aimed(action: &Action) -> bool {
    [Argument::Direction, Argument::Target, Argument::Cell].into_iter().any(|argument| action.spec.accepts(argument))
}

pub fn takes_several(action: &Action) -> bool {
    *action.spec.targets().end() > 1
}
