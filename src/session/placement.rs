//! The entities that a scenario asks for, and where each stands.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::content::{Content, MapEntry, Node, Origin, Problems};
use crate::world::{Cell, Entity, Grid, Name, Value, shapes};

const MAX_COUNT: i64 = 10_000;

/// One entity to make.
#[derive(Clone, Debug)]
pub struct Placement {
    pub label: Name,
    /// Its key under `actors`, which it shares with the others that were made from that entry.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub group: Name,
    pub reference: Value,
    pub at: Option<Cell>,
    /// Of its label.
    pub(super) origin: Origin,
    pub(super) written: Node,
}

/// A scenario's map, and the labels on it.
type Board<'a> = (&'a Grid, &'a [(char, Cell)]);

/// One entry under `actors`.
struct Group<'a> {
    entry: &'a MapEntry,
    reference: Value,
    cells: Vec<Cell>,
    count: Option<usize>,
    footprint: Cell,
}

impl Placement {
    /// The entities under `actors`, or under `spawn`, which has no board. An entry that makes several gives `a`, `a2`,
    /// `a3`.
    pub fn read_all(node: &Node, board: Option<Board>, content: &Content, problems: &mut Problems) -> Vec<Self> {
        let mut marked = BTreeMap::<char, Vec<Cell>>::new();
        board
            .iter()
            .flat_map(|(_, marks)| *marks)
            .for_each(|(mark, cell)| marked.entry(*mark).or_default().push(*cell));
        let entries = node.entries(problems);
        let read = |entry| Group::read(entry, &mut marked, board.is_some(), content, problems);
        let mut groups: Vec<_> = entries.iter().map(read).collect();
        let mut taken: BTreeSet<Cell> = groups.iter().flat_map(Group::covered).collect();
        for group in &mut groups {
            board.inspect(|(grid, _)| group.spread(grid, &mut taken, content, problems));
        }
        let placements: Vec<_> = groups.iter().flat_map(Group::placements).collect();
        let mut labels = BTreeSet::new();
        for Self { label, origin, .. } in placements.iter().filter(|placement| !labels.insert(placement.label.clone()))
        {
            origin.report(problems, format!("two actors are called `{label}`; rename one"));
        }
        placements
    }

    pub(super) fn template(&self) -> Entity {
        Entity { label: Some(self.label.clone()), at: self.at, ..Entity::default() }
    }
}

impl<'a> Group<'a> {
    fn read(
        entry: &'a MapEntry,
        marked: &mut BTreeMap<char, Vec<Cell>>,
        may_count: bool,
        content: &Content,
        problems: &mut Problems,
    ) -> Self {
        let node = &entry.value;
        let name = node.get("is").and_then(|it| Some((it.scalar_text()?, it.origin.pack())));
        let definition = name.and_then(|(name, pack)| content.look_up(name.trim(), None, pack).ok());
        // A definition may have a `count` of its own, such as a pile of coins.
        let is_counted = may_count && definition.is_none_or(|it| !it.fields.contains_key("count"));
        let besides = if is_counted { &["at", "count"][..] } else { &["at"] };
        let reference = content.read_reference(node, None, besides, problems).unwrap_or_default();
        let read_count = |node: &Node| {
            let count = node.integer().ok().filter(|count| (0..=MAX_COUNT).contains(count));
            count.map(|it| it as usize).ok_or_else(|| node.expected(&format!("a whole number from 0 to {MAX_COUNT}")))
        };
        let count = is_counted.then(|| node.read("count", problems, read_count)).flatten();

        let marks = entry.name.parse().ok().and_then(|mark| marked.remove(&mark)).into_iter().flatten();
        let written = match node.get("at") {
            Some(at) if at.items().first().is_some_and(|it| it.cell().is_ok()) => {
                node.read_all("at", problems, Node::cell)
            }
            _ => node.read("at", problems, Node::cell).into_iter().collect(),
        };
        let mut cells: Vec<_> = marks.chain(written).collect();
        if cells.is_empty() && !node.entries_or_none().iter().any(|field| &*field.name == "at") {
            let help = "put its letter on the map, or give it `at: [x, y]` (`at: null` for nowhere)";
            entry.origin.report(problems, format!("`{}` has no place; {help}", entry.name));
        }
        cells.truncate(count.unwrap_or(usize::MAX));
        let definition = reference.get("is").and_then(|key| content.definitions.get(key.as_text()?));
        let footprint = definition.and_then(|it| it.footprint(reference.get("footprint"))).unwrap_or(Cell::new(1, 1));
        Self { entry, reference, cells, count, footprint }
    }

    fn covered(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().flat_map(|cell| shapes::rectangle(*cell, self.footprint))
    }

    /// Adds the free cells that are nearest to its own, by the way there, until it has one for each of its count.
    /// They have the terrain that its first cell has, so that nobody starts in a trap.
    fn spread(&mut self, grid: &Grid, taken: &mut BTreeSet<Cell>, content: &Content, problems: &mut Problems) {
        let (Some(count), Some(ground)) = (self.count, self.cells.first().and_then(|it| grid.terrain(*it))) else {
            return;
        };
        let is_open = |key: &Name| key == ground || content.definitions.get(key).is_some_and(|it| it.blocks == 0);
        let mut seen: BTreeSet<_> = self.cells.iter().copied().collect();
        let mut frontier: VecDeque<_> = self.cells.iter().copied().collect();
        while let Some(cell) = frontier.pop_front().filter(|_| self.cells.len() < count) {
            let covered = shapes::rectangle(cell, self.footprint);
            if covered.clone().all(|it| grid.terrain(it) == Some(ground) && !taken.contains(&it)) {
                taken.extend(covered);
                self.cells.push(cell);
            }
            // No diagonals, which would slip between two walls.
            let next = cell.neighbors().filter(|it| it.x == cell.x || it.y == cell.y);
            frontier.extend(next.filter(|it| grid.terrain(*it).is_some_and(is_open) && seen.insert(*it)));
        }
        if self.cells.len() < count {
            let (name, room) = (&self.entry.name, self.cells.len());
            let origin = self.entry.value.get("count").map_or(&self.entry.origin, |it| &it.origin);
            origin.report(problems, format!("the map has room for {room} of `{name}`; lower the count or enlarge it"));
        }
    }

    fn placements(&self) -> impl Iterator<Item = Placement> {
        let MapEntry { name, origin, value } = self.entry;
        (0..self.count.unwrap_or(self.cells.len().max(1))).map(move |index| Placement {
            label: if index == 0 { name.clone() } else { format!("{name}{}", index + 1).into() },
            group: name.clone(),
            reference: self.reference.clone(),
            at: self.cells.get(index).copied(),
            origin: origin.clone(),
            written: value.clone(),
        })
    }
}
