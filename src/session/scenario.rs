//! The set-up half of a scenario file. Its steps are the lab's.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::placement::Placement;
use super::{Project, Setting};
use crate::content::{self, Content, File, Map, MapEntry, Node, Problem, Problems, unknown};
use crate::script;
use crate::world::{Cell, ChanceMode, DiceMode, Entity, EntityId, Grid, Name, Random, Value, World};

const FORMAT: i64 = 1;
const FIELDS: [&str; 16] = [
    "format",
    "name",
    "description",
    "default",
    "ruleset",
    "packs",
    "seed",
    "dice",
    "chance",
    "rolls",
    "map",
    "legend",
    "actors",
    "player",
    "with",
    "steps",
];

/// A fight as a file describes it: a ruleset, a map, who is there, and perhaps what they do.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// What [`Project::scenario`] finds it by.
    pub id: String,
    /// Its title.
    pub name: String,
    /// What it is for.
    pub description: String,
    pub(crate) node: Node,
    /// What has been laid over its file.
    pub(crate) settings: Vec<Setting>,
    /// The stats that it may write beyond their limits, because it shows what comes of that.
    pub(crate) probed: Vec<Name>,
    /// If its map is in another file: the fields that have come from there, as YAML.
    pub(crate) imported: Option<Arc<str>>,
    #[cfg(feature = "import")]
    pub(crate) tiled: Option<Arc<crate::import::TiledMap>>,
}

/// A scenario's opening, checked against its content.
#[derive(Clone)]
pub struct Setup {
    ruleset: Value,
    written_ruleset: Node,
    random: Random,
    grid: Grid,
    pub placements: Vec<Placement>,
    /// If it has a `player` field, which may be null to say that nobody plays.
    pub(super) party: Option<Vec<Name>>,
    pub(super) probed: Vec<Name>,
}

impl Scenario {
    /// One for each document of the file. [`Project::read_scenarios`] also reads their Tiled maps.
    pub(crate) fn read_all(file: &Arc<File>, problems: &mut Problems) -> Vec<Self> {
        let documents = content::parse(file, problems);
        if documents.as_ref().is_some_and(Vec::is_empty) {
            problems.push(Problem::at(
                file,
                1,
                None,
                "this scenario is empty; give it a `ruleset`, a `map` and `actors`",
            ));
        }
        let scenario = |(index, node): (usize, Node)| {
            let text = |field| node.get(field).and_then(Node::scalar_text).map(|text| text.trim().to_string());
            let id = if index == 0 { file.path.clone() } else { format!("{}#{}", file.path, index + 1) };
            Self {
                name: text("name").unwrap_or_else(|| id.clone()),
                description: text("description").unwrap_or_default(),
                probed: expected_names(&node),
                id,
                node,
                settings: Vec::new(),
                imported: None,
                #[cfg(feature = "import")]
                tiled: None,
            }
        };
        documents.into_iter().flatten().enumerate().map(scenario).collect()
    }

    /// `content/weapons/scenarios/arena.yaml` as `weapons/arena`.
    pub(crate) fn short_name(file: &File) -> String {
        let path = file.path.trim_start_matches("content/").replacen("/scenarios/", "/", 1);
        path.rsplit_once('.').map_or(&*path, |(stem, _)| stem).into()
    }

    /// `file.yaml#2` as the file and the number of its document.
    pub(crate) fn split_id(id: &str) -> (&str, usize) {
        id.rsplit_once('#').and_then(|(file, number)| Some((file, number.parse().ok()?))).unwrap_or((id, 1))
    }

    pub(crate) fn file(&self) -> Option<&Arc<File>> {
        self.node.origin.file.as_ref()
    }

    /// Puts in the fields that a map in another file has given it.
    pub(super) fn take_up(&mut self, fields: &Node, as_yaml: Arc<str>) {
        for entry in fields.entries_or_none() {
            *content::descend(&mut self.node, &[&entry.name], entry) = entry.value.clone();
        }
        self.imported = Some(as_yaml);
    }

    pub(super) fn content(&self, project: &Project, problems: &mut Problems) -> Option<Arc<Content>> {
        if let Some(format) = self.node.read("format", problems, Node::integer).filter(|format| *format > FORMAT) {
            self.node.origin.report(problems, format!("this scenario has format {format}; open it with a newer Pell"));
            return None;
        }
        self.node.allow_only(&FIELDS, problems);
        let Some(ruleset) = self.node.get("ruleset").map(|node| node.get("is").unwrap_or(node)) else {
            let known = project
                .library
                .ruleset_names()
                .iter()
                .filter_map(|it| it.split('.').nth(1))
                .collect::<Vec<_>>()
                .join(", ");
            self.node.origin.report(problems, format!("this scenario names no `ruleset`; add one of {known}"));
            return None;
        };
        let packs = self.node.read_all("packs", problems, |node| project.library.pack(node));
        let content = ruleset.text().and_then(|name| project.content(&name, &packs, problems));
        if content.is_err() {
            // The ruleset may be in a file that does not parse.
            problems.extend(project.library.problems(None));
        }
        ruleset.origin.check(problems, content).map(|content| self.patched(project, content, problems))
    }
}

#[cfg(feature = "cli")]
impl Scenario {
    /// The name of its file, without folder or extension, and the number of its document if it is not the first.
    pub(crate) fn short_id(&self) -> String {
        let (file, number) = Self::split_id(&self.id);
        let stem = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        if number == 1 { stem.into() } else { format!("{stem}#{number}") }
    }

    /// Whether a playtest wrote it, to show a finding.
    #[cfg(feature = "window")]
    pub(crate) fn is_replay(&self) -> bool {
        self.node.get("format").is_some() && self.name.ends_with(", replay")
    }

    /// Whether the window wrote it, as a record of a fight.
    pub(crate) fn is_pinned(&self) -> bool {
        self.node.get("format").is_some() && self.name.ends_with(", pinned")
    }
}

impl Setup {
    pub(super) fn read(scenario: &Scenario, content: &Content, seed: Option<u64>, problems: &mut Problems) -> Self {
        let node = &scenario.varied(content);
        let ruleset = node.get("ruleset").and_then(|it| content.read_reference(it, Some("ruleset"), &[], problems));
        let dice = [("random", DiceMode::Random), ("max", DiceMode::Max), ("min", DiceMode::Min)];
        let chance = [("random", ChanceMode::Random), ("never", ChanceMode::Never), ("always", ChanceMode::Always)];
        let own_seed = node.read("seed", problems, |node| {
            node.text()
                .ok()
                .and_then(|it| it.trim().parse().ok())
                .ok_or_else(|| node.expected("a whole number from 0 to 2^64 - 1"))
        });
        let mut random = Random::new(
            seed.or(own_seed).unwrap_or(0),
            node.read("dice", problems, |node| node.choice("dice setting", &dice)).unwrap_or_default(),
            node.read("chance", problems, |node| node.choice("chance setting", &chance)).unwrap_or_default(),
        );
        node.read("default", problems, Node::boolean);
        for (stream, results) in node.get("rolls").map(|rolls| read_rolls(rolls, problems)).unwrap_or_default() {
            random.force(stream, &results);
        }

        let actors = node.get("actors").cloned().unwrap_or_default();
        let symbols: BTreeSet<char> = actors.entries_or_none().iter().filter_map(|it| it.name.parse().ok()).collect();
        let is_mark = |symbol| symbols.contains(&symbol);
        let legend = node.get("legend").map_or(Some(Vec::new()), |it| read_legend(it, content, problems));
        let read = |map| read_map(map, &legend.ok_or(())?, content, is_mark).map_err(|problem| problems.push(problem));
        let map = node.get("map").map(read);
        // Without a map, each actor would also be said to have no place.
        let (grid, marks) = match map {
            Some(Ok(map)) => (map.grid, map.marks),
            Some(Err(())) => (Grid::default(), symbols.iter().map(|symbol| (*symbol, Cell::default())).collect()),
            None => Default::default(),
        };
        let placements = Placement::read_all(&actors, Some((&grid, &marks)), content, problems);
        let party = node.read_all("player", problems, |node| {
            let (label, labels) = (node.text()?, placements.iter().map(|it| &*it.label));
            if labels.clone().any(|it| *it == *label) { Ok(label) } else { Err(unknown("actor", &label, labels)) }
        });
        let names_player = node.entries_or_none().iter().any(|entry| &*entry.name == "player");
        let written_ruleset = node.get("ruleset").cloned().unwrap_or_default();
        Self {
            ruleset: ruleset.unwrap_or_default(),
            written_ruleset,
            random,
            grid,
            placements,
            party: names_player.then_some(party),
            probed: scenario.probed.clone(),
        }
    }

    pub fn seed(&self) -> u64 {
        self.random.seed
    }

    /// Gives the new entities, each with where it was written, in the order that their scripts should start. The
    /// world's own come last, and so find every actor ready.
    pub(super) fn populate(
        &self,
        content: &Content,
        seed: u64,
        world: &mut World,
    ) -> Result<Vec<(EntityId, Node)>, Problem> {
        *world = World::new(self.random.clone());
        world.random.seed = seed;
        world.grid = self.grid.clone();
        let (mut created, mut of_world) = (Vec::new(), Vec::new());
        script::create(content, world, &self.ruleset, Entity::default(), &mut of_world).map_err(Problem::new)?;
        for it in &self.placements {
            let mut ids = Vec::new();
            script::create(content, world, &it.reference, it.template(), &mut ids)
                .map_err(|error| it.origin.problem(error))?;
            created.extend(ids.into_iter().map(|id| (id, it.written.clone())));
        }
        created.extend(of_world.into_iter().map(|id| (id, self.written_ruleset.clone())));
        Ok(created)
    }
}

/// Every key under the scenario's `expect` steps.
fn expected_names(scenario: &Node) -> Vec<Name> {
    let steps = scenario.get("steps").map_or(&[][..], Node::items);
    let (mut open, mut names): (Vec<_>, _) =
        (steps.iter().filter_map(|it| it.get("expect")).collect(), BTreeSet::new());
    while let Some(node) = open.pop() {
        names.extend(node.entries_or_none().iter().map(|entry| entry.name.clone()));
        open.extend(node.entries_or_none().iter().map(|entry| &entry.value));
    }
    names.into_iter().collect()
}

/// `stream: [results]`, where a chance is `true` or `false`.
pub fn read_rolls(node: &Node, problems: &mut Problems) -> Vec<(Name, Vec<u32>)> {
    let result = |item: &Node| {
        let face = item.integer().ok().and_then(|face| u32::try_from(face).ok());
        face.or(item.boolean().ok().map(u32::from)).ok_or_else(|| item.expected("the face of a die, `true` or `false`"))
    };
    let stream = |name: &Name, results: &Node, problems: &mut Problems| {
        (name.clone(), results.items().iter().filter_map(|item| item.origin.check(problems, result(item))).collect())
    };
    node.entries(problems).iter().map(|entry| stream(&entry.name, &entry.value, problems)).collect()
}

/// Each symbol with its terrain's key, unless one of them is wrong.
fn read_legend(node: &Node, content: &Content, problems: &mut Problems) -> Option<Vec<(Name, Name)>> {
    let entries = node.entries(problems);
    let read = |entry: &MapEntry| {
        let is_symbol = entry.name.parse::<char>().map_err(|_| "a symbol is one character; write `\"~\": water`");
        entry.origin.check(problems, is_symbol)?;
        entry.value.origin.check(problems, entry.value.text())?;
        let terrain = content.read_reference(&entry.value, Some("terrain"), &[], problems)?;
        Some((entry.name.clone(), terrain.text_in("is").into()))
    };
    let read: Vec<_> = entries.iter().map(read).collect();
    read.into_iter().collect()
}

fn read_map(
    node: &Node,
    legend: &[(Name, Name)],
    content: &Content,
    is_mark: impl Fn(char) -> bool,
) -> Result<Map, Problem> {
    let text = node.text().map_err(|_| node.origin.problem("expected a map; write `map: |` and its rows beneath"))?;
    if text.trim().ends_with(".tmx") {
        let help = "name it in the scenario's own file, in a Pell that has the `import` feature";
        return Err(node.origin.problem(format!("a Tiled map cannot be read here; {help}")));
    }
    Map::read_with(legend, &text, content, is_mark).map_err(|(cell, message)| {
        let problem = node.origin.problem(message.clone());
        let in_block = || {
            let (file, start) =
                (node.origin.file.as_ref()?, problem.location.as_ref().filter(|at| at.source.contains('|'))?);
            let blank_lines = text.lines().take_while(|line| line.trim().is_empty()).count();
            let line = start.line + blank_lines + cell.y as usize;
            let indent = file.text.lines().nth(line)?.chars().take_while(|c| c.is_whitespace()).count();
            Some(Problem::at(file, line + 1, Some(indent + cell.x as usize + 1), message))
        };
        in_block().unwrap_or(problem)
    })
}
