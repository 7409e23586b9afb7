//! Reading the world, with no script involved.

use super::Session;
use crate::content::{Explanation, Look, Unit};
use crate::world::{Cell, EntityId, Name, TURN, Tick, shapes};

/// An entity on the grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece {
    /// Which.
    pub id: EntityId,
    /// Its cell, or the top left of those that it covers.
    pub at: Cell,
    /// The width and height of the cells that it covers.
    pub size: Cell,
    /// How to draw it. It always has a glyph.
    pub look: Look,
}

impl Piece {
    /// All that it covers, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        shapes::rectangle(self.at, self.size)
    }

    /// Of the cells that it covers, the nearest to another.
    pub fn nearest(&self, cell: Cell) -> Cell {
        let last = self.at.offset(i32::from(self.size.x) - 1, i32::from(self.size.y) - 1);
        Cell::new(cell.x.min(last.x).max(self.at.x), cell.y.min(last.y).max(self.at.y))
    }
}

/// One stat of one entity.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StatReading {
    /// The stat's id.
    pub name: Name,
    /// What it is for.
    pub description: Name,
    /// How to write its values.
    pub unit: Unit,
    /// How it came to its value, or why it has none.
    pub explanation: Result<Explanation, String>,
}

/// All about one entity.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inspection {
    /// Which.
    pub id: EntityId,
    /// What people call it.
    pub name: Name,
    /// The kind of its definition.
    pub kind: String,
    /// With the values of its fields filled in.
    pub description: String,
    /// The path of its script.
    pub script: Option<String>,
    /// Whether it is switched off.
    pub dormant: bool,
    /// Whether everything of its host's kind has one.
    pub automatic: bool,
    /// Its stats.
    pub stats: Vec<StatReading>,
    /// Its fields and parameters, as a designer would write them.
    pub params: Vec<(Name, String)>,
    /// What its script keeps.
    pub state: Vec<(Name, String)>,
    /// Each with the ticks that it has left.
    pub timers: Vec<(Name, Tick)>,
    /// Oldest first.
    pub attachments: Vec<Inspection>,
}

impl Session {
    /// The value of a stat, if the entity has it.
    pub fn stat(&self, entity: EntityId, name: &str) -> Option<f64> {
        self.content().stat_value(&self.world(), entity, name).ok()
    }

    /// Where an entity stands.
    pub fn position(&self, entity: EntityId) -> Option<Cell> {
        self.world().get(entity).ok()?.at
    }

    /// What people call an entity.
    pub fn name(&self, entity: EntityId) -> Option<Name> {
        self.world().get(entity).ok().map(|entity| self.content().name_of(entity))
    }

    /// How to draw an entity. Without a glyph of its own it has its label, or the first letter of its name.
    pub fn look(&self, id: EntityId) -> Look {
        let world = self.world();
        let Ok(entity) = world.get(id) else { return Look::default() };
        let look = Look::of(self.content().param(entity, "look"));
        let initial =
            || entity.label.clone().unwrap_or_else(|| self.content().name_of(entity)).chars().take(1).collect();
        Look { glyph: Some(look.glyph.clone().unwrap_or_else(initial)), ..look }
    }

    /// The map's width and height.
    pub fn map_size(&self) -> (usize, usize) {
        let grid = &self.world().grid;
        (grid.width.into(), grid.height.into())
    }

    /// The id of a cell's terrain and how to draw it, unless it is off the map.
    pub fn terrain(&self, cell: Cell) -> Option<(Name, Look)> {
        let definition = self.content().definitions.get(self.world().grid.terrain(cell)?)?;
        Some((definition.id.clone(), Look::of(definition.params.get("look"))))
    }

    /// What the scenario calls an entity, and so what [`Self::parse`] takes for it.
    pub fn label(&self, entity: EntityId) -> Option<Name> {
        self.world().get(entity).ok()?.label.clone()
    }

    /// The entities on the grid, in the order to draw them.
    pub fn pieces(&self) -> Vec<Piece> {
        let world = self.world();
        let size = |id| world.get(id).ok().and_then(|it| it.footprint).unwrap_or(Cell::new(1, 1));
        let mut pieces: Vec<_> =
            world.pieces().map(|(at, id)| Piece { id, at, size: size(id), look: self.look(id) }).collect();
        pieces.sort_by_key(|piece| piece.look.shape);
        pieces
    }

    /// The map as text, with each entity as the first letter of its label, or its glyph.
    pub fn board(&self) -> String {
        let world = self.world();
        let symbol = |cell| {
            self.content().definitions.get(world.grid.terrain(cell)?)?.params.get("symbol")?.as_text()?.chars().next()
        };
        let mut cells: Vec<char> = world.grid.cells().map(|cell| symbol(cell).unwrap_or('?')).collect();
        let width = usize::from(world.grid.width).max(1);
        for piece in self.pieces() {
            let label = world.get(piece.id).ok().and_then(|entity| entity.label.as_deref());
            let letter = label.or(piece.look.glyph.as_deref()).and_then(|text| text.chars().next()).unwrap_or('?');
            for at in piece.cells().filter(|at| world.grid.contains(*at)) {
                cells[at.y as usize * width + at.x as usize] = letter;
            }
        }
        cells.chunks(width).map(|row| row.iter().chain(&['\n']).collect::<String>()).collect()
    }

    /// Who acts next, each with the ticks until then.
    pub fn turn_order(&self) -> Vec<(EntityId, Tick)> {
        let clock = &self.world().clock;
        let waiting =
            clock.queue.iter().filter(|slot| slot.is_turn).map(|slot| (slot.owner, slot.due.saturating_sub(clock.now)));
        clock.ready.iter().map(|id| (*id, 0)).chain(waiting).collect()
    }

    /// The ticks until an entity's turn: 0 if it has come, and none if it takes no turns.
    pub fn next_turn(&self, id: EntityId) -> Option<Tick> {
        self.is_ready(id).then_some(0).or_else(|| self.world().timer(id, TURN).map(|timer| timer.remaining(self.now())))
    }

    /// Whether an entity has this id, extends something that has, is of this kind, or has this tag.
    pub(crate) fn answers_to(&self, id: EntityId, name: &str) -> bool {
        self.world().get(id).is_ok_and(|entity| self.content().answers_to(entity, name))
    }

    /// An entity with its stats, state, timers and attachments.
    pub fn inspect(&self, id: EntityId) -> Option<Inspection> {
        let (world, content) = (self.world(), self.content());
        let entity = world.get(id).ok()?;
        let definition = content.definition_of(entity).ok()?;
        let host = entity.host.and_then(|host| content.definition_of(world.get(host).ok()?).ok());
        let stats =
            content.stats.iter().filter(|(_, stat)| stat.applies_to(definition)).map(|(name, stat)| StatReading {
                name: name.clone(),
                description: stat.description.clone(),
                unit: stat.unit,
                explanation: content.explain_stat(&world, id, name),
            });
        let params = definition.fields.iter().filter(|(_, field)| !field.attach);
        let params = params.filter_map(|(name, _)| {
            Some((name.clone(), definition.show_field(name, content.live_param(&world, id, name)?)))
        });
        Some(Inspection {
            id,
            name: content.name_of(entity),
            kind: definition.kind().into(),
            description: definition.describe(&entity.overrides).unwrap_or_default(),
            script: definition.script.clone(),
            dormant: entity.dormant,
            automatic: host.is_some_and(|host| host.automatic.contains(&definition.key)),
            stats: stats.collect(),
            params: params.filter(|(_, shown)| !matches!(&**shown, "" | "{}" | "nothing")).collect(),
            state: entity.state.fields().map(|(name, value)| (name.clone(), value.to_string())).collect(),
            timers: entity.timers.iter().map(|timer| (timer.name.clone(), timer.remaining(world.clock.now))).collect(),
            attachments: entity.attachments.iter().filter_map(|attachment| self.inspect(*attachment)).collect(),
        })
    }
}
