use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::asset::{FONT, path_in, warn};
use super::file::pack_of;
use super::{File, Node, Origin, Problem, Problems, Sources, Table, unknown, yaml};
use crate::world::Name;

/// The pack that every ruleset has: it declares the kinds that the engine itself reads.
pub const ENGINE_PACK: &str = "pell";

/// Of a file of definitions. One that gives none has the first.
const FORMAT: i64 = 1;

/// One `id: body` under a top-level heading. An id of the form `pack.id` makes it a patch of that definition.
#[derive(Clone)]
pub struct Declaration {
    pub pack: Name,
    pub heading: Name,
    pub heading_origin: Origin,
    pub id: Name,
    pub origin: Origin,
    pub body: Node,
}

/// A spreadsheet that a pack lists.
#[derive(Clone)]
#[cfg_attr(not(feature = "import"), expect(dead_code))]
pub struct Sheet {
    pub pack: Name,
    /// Of the definitions in its rows, with where that is written.
    pub kind: (Name, Origin),
    /// From the project's root, with where that is written.
    pub path: (String, Origin),
}

/// Every pack's YAML, parsed but not yet given a meaning, which depends on the ruleset.
#[derive(Clone)]
pub struct Library {
    pub sources: Arc<Sources>,
    pub declarations: Vec<Declaration>,
    /// Each pack, with those that it requires.
    pub packs: BTreeMap<Name, Vec<Name>>,
    /// The fonts that the packs bring, each by its path and with where it is named.
    pub fonts: Vec<(String, Origin)>,
    pub sheets: Vec<Sheet>,
    /// For each pack that declares its tags.
    pub(super) tags: Table<Vec<Name>>,
    /// Each with the pack that it breaks, if it belongs to one.
    problems: Vec<(Option<Name>, Problem)>,
    /// The packs with a file that did not parse, so that what they seem to lack may only be out of sight.
    unparsed: BTreeSet<Name>,
    /// By path, the documents of each file that parsed without a problem.
    parsed: Arc<BTreeMap<String, Vec<Node>>>,
}

impl Library {
    /// What `earlier` has parsed is not parsed again, unless its file has changed.
    pub fn new(sources: Sources, earlier: Option<&Self>) -> Self {
        let sources = Arc::new(sources);
        let mut library = Self {
            sources: sources.clone(),
            declarations: Vec::new(),
            packs: sources.files.values().filter_map(|file| Some((file.pack()?.into(), Vec::new()))).collect(),
            problems: sources.unreadable.iter().map(|(path, it)| (pack_of(path).map(Name::from), it.clone())).collect(),
            fonts: Vec::new(),
            sheets: Vec::new(),
            tags: Table::default(),
            unparsed: BTreeSet::new(),
            parsed: Arc::default(),
        };
        let own = Arc::new(File::new(format!("content/{ENGINE_PACK}/kinds.yaml"), include_str!("kinds.yaml")));
        let files: Vec<_> =
            [&own].into_iter().chain(sources.files.values().filter(|it| it.is_yaml() && !it.is_scenario())).collect();
        let parse = |file: &&Arc<File>| {
            let mut problems = Problems::default();
            let unchanged = earlier.filter(|it| it.sources.files.get(&file.path) == Some(file));
            let kept = unchanged.and_then(|it| it.parsed.get(&file.path)).cloned();
            (kept.or_else(|| yaml::parse(file, &mut problems)), problems)
        };
        let mut parsed = BTreeMap::new();
        for (file, (documents, problems)) in files.iter().zip(files.par_iter().map(parse).collect::<Vec<_>>()) {
            parsed.extend(documents.clone().filter(|_| !problems.has_errors()).map(|it| (file.path.clone(), it)));
            library.add(file, documents, problems);
        }
        library.parsed = Arc::new(parsed);
        library.read_manifests();
        library
    }

    /// The problems found in reading the given packs, or all packs.
    pub fn problems(&self, packs: Option<&[Name]>) -> impl Iterator<Item = Problem> {
        let is_wanted = move |pack: &Option<Name>| packs.zip(pack.as_ref()).is_none_or(|(all, one)| all.contains(one));
        self.problems.iter().filter(move |(pack, _)| is_wanted(pack)).map(|(_, problem)| problem.clone())
    }

    /// The text of each YAML file in these packs that did not parse.
    pub fn unparsed_text(&self, packs: &[Name]) -> Vec<&str> {
        let files = self.unparsed.iter().filter_map(|path| self.sources.files.get(&**path));
        files.filter(|file| packs.iter().any(|pack| file.pack() == Some(pack))).map(|file| &*file.text).collect()
    }

    /// As `pack.id`.
    pub fn ruleset_names(&self) -> Vec<Name> {
        let is_concrete = |it: &&Declaration| it.body.get("abstract").is_none_or(|flag| flag.boolean() != Ok(true));
        self.rulesets().filter(is_concrete).map(|it| format!("{}.{}", it.pack, it.id).into()).collect()
    }

    /// As `pack.id`, however it was written.
    pub fn ruleset_name(&self, name: &str) -> Result<Name, String> {
        self.ruleset(name).map(|it| format!("{}.{}", it.pack, it.id).into())
    }

    pub(super) fn ruleset(&self, name: &str) -> Result<&Declaration, String> {
        let is_named = |it: &&Declaration| *it.id == *name || name.split_once('.') == Some((&it.pack, &it.id));
        let mut found: Vec<_> = self.rulesets().filter(is_named).collect();
        let is_own = |it: &&Declaration| it.origin.file.as_ref().is_some_and(|file| !file.built_in);
        if found.iter().any(is_own) {
            found.retain(is_own);
        }
        match found[..] {
            [] => Err(unknown("ruleset", name, self.rulesets().map(|it| &*it.id))),
            [first, .., last] if first.pack != last.pack => {
                Err(format!("`{name}` is ambiguous; write `{}.{name}` or `{}.{name}`", first.pack, last.pack))
            }
            [first, ..] => Ok(first),
        }
    }

    pub fn pack(&self, node: &Node) -> Result<Name, String> {
        let name = node.text()?;
        let names = self.packs.keys().map(|it| &**it);
        if self.packs.contains_key(&name) { Ok(name) } else { Err(unknown("pack", &name, names)) }
    }

    /// The packs that a ruleset and its ancestors list or live in, each after those that it requires.
    pub(super) fn packs_of(&self, ruleset: &Declaration, extra: &[Name], problems: &mut Problems) -> Vec<Name> {
        let parent = |it: &&Declaration| self.ruleset(&it.body.get("extends")?.scalar_text()?).ok();
        let ancestry: Vec<_> = std::iter::successors(Some(ruleset), parent).take(64).collect();
        let mut listed = Vec::new();
        for ruleset in ancestry.iter().rev() {
            listed.extend(ruleset.body.read_all("packs", problems, |node| self.pack(node)));
            listed.push(ruleset.pack.clone());
        }
        self.with_requirements(listed.iter().chain(extra))
    }

    pub fn with_requirements<'a>(&self, packs: impl IntoIterator<Item = &'a Name>) -> Vec<Name> {
        let (mut ordered, mut seen) = (vec![ENGINE_PACK.into()], BTreeSet::new());
        packs.into_iter().for_each(|pack| self.require(pack, &mut ordered, &mut seen));
        ordered
    }

    pub fn rulesets_patched_by(&self, pack: &Name) -> Vec<Name> {
        let patches =
            self.declarations.iter().filter(|it| it.pack == *pack && &*it.heading == "ruleset" && it.id.contains('.'));
        patches.map(|it| it.id.clone()).collect()
    }

    /// A pack, after all that it requires or patches.
    pub fn with_patched(&self, pack: &Name) -> Vec<Name> {
        let targets = self.declarations.iter().filter(|it| it.pack == *pack).filter_map(|it| it.id.split_once('.'));
        self.with_requirements(
            targets.filter_map(|(target, _)| Some(self.packs.get_key_value(target)?.0)).chain([pack]),
        )
    }

    fn require(&self, pack: &Name, ordered: &mut Vec<Name>, seen: &mut BTreeSet<Name>) {
        if seen.insert(pack.clone()) {
            self.packs.get(pack).into_iter().flatten().for_each(|required| self.require(required, ordered, seen));
            ordered.push(pack.clone());
        }
    }

    fn rulesets(&self) -> impl Iterator<Item = &Declaration> {
        self.declarations.iter().filter(|it| &*it.heading == "ruleset" && !it.id.contains('.'))
    }

    fn add(&mut self, file: &File, documents: Option<Vec<Node>>, mut problems: Problems) {
        let pack = Name::from(file.pack().unwrap_or_default());
        self.unparsed.extend(documents.is_none().then(|| file.path.as_str().into()));
        for document in documents.iter().flatten() {
            let check_format = |node: &Node| match node.integer()? {
                ..=FORMAT => Ok(()),
                format => Err(format!("this file has format {format}; open it with a newer Pell")),
            };
            document.read("format", &mut problems, check_format);
            for heading in document.entries(&mut problems).iter().filter(|heading| &*heading.name != "format") {
                self.declarations.extend(heading.value.entries(&mut problems).iter().map(|entry| Declaration {
                    pack: pack.clone(),
                    heading: heading.name.clone(),
                    heading_origin: heading.origin.clone(),
                    id: entry.name.clone(),
                    origin: entry.origin.clone(),
                    body: entry.value.clone(),
                }));
            }
        }
        self.blame(&pack, problems);
    }

    fn read_manifests(&mut self) {
        let (manifests, others) =
            std::mem::take(&mut self.declarations).into_iter().partition(|it| &*it.heading == "pack");
        self.declarations = others;
        let mut origins = Table::default();
        for Declaration { pack, id, origin, body, .. } in Vec::into_iter(manifests) {
            let mut problems = Problems::default();
            body.allow_only(&["description", "requires", "tags", "font", "sheets"], &mut problems);
            for entry in body.get("sheets").map_or(&[][..], |it| it.entries(&mut problems)) {
                for node in entry.value.items() {
                    let is_read = cfg!(feature = "import").then_some(());
                    let path = is_read.ok_or("sheets need Pell's `import` feature".into()).and_then(|()| path_in(node));
                    self.sheets.extend(node.origin.check(&mut problems, path).map(|path| Sheet {
                        pack: pack.clone(),
                        kind: (entry.name.clone(), entry.origin.clone()),
                        path: (path, node.origin.clone()),
                    }));
                }
            }
            for node in body.get("font").map_or(&[][..], Node::items) {
                let Some(path) = node.origin.check(&mut problems, path_in(node)) else { continue };
                match self.sources.asset(&path, "font", FONT) {
                    Ok(_) => self.fonts.push((path, node.origin.clone())),
                    Err(message) => warn(node, &mut problems, message),
                }
            }
            if id != pack {
                origin.report(&mut problems, format!("this file is in the pack `{pack}`; name it so here too"));
            }
            let requires = body.read_all("requires", &mut problems, |node| self.pack(node));
            self.packs.insert(pack.clone(), requires);
            self.tags
                .extend(body.get("tags").map(|_| (pack.clone(), body.read_all("tags", &mut problems, Node::text))));
            self.blame(&pack, problems);
            origins.insert(pack, origin);
        }
        for (pack, cycle) in super::cycle::find(self.packs.keys(), |it| self.packs.get(it).cloned().unwrap_or_default())
        {
            let message = format!("packs require each other in a cycle: {cycle}; move what they share to a third");
            self.problems.push((Some(pack.clone()), origins.get(&pack).cloned().unwrap_or_default().problem(message)));
        }
    }

    /// All but the sheets that no pack lists.
    #[cfg(feature = "cli")]
    pub fn files_in_use(&self) -> impl Iterator<Item = &Arc<File>> {
        let is_listed = |file: &File| self.sheets.iter().any(|it| it.path.0 == file.path);
        self.sources.files.values().filter(move |file| !file.is_sheet() || is_listed(file))
    }

    /// Adds the rows of a pack's sheet. There are none if it could not be read.
    #[cfg(feature = "import")]
    pub fn add_sheet(&mut self, sheet: &Sheet, rows: Option<Vec<Declaration>>, problems: Problems) {
        self.unparsed.extend(rows.is_none().then(|| sheet.path.0.as_str().into()));
        self.declarations.extend(rows.into_iter().flatten());
        self.blame(&sheet.pack, problems);
    }

    fn blame(&mut self, pack: &Name, problems: Problems) {
        self.problems.extend(problems.into_sorted().into_iter().map(|problem| (Some(pack.clone()), problem)));
    }
}
