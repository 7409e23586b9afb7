//! New projects, new definitions from the packs' templates, and copies of built-in packs.

use std::collections::BTreeMap;
use std::path::Path;

use include_dir::{Dir, include_dir};

use super::files::{create_all, exists, unpack};
use super::{Error, Files, Report, editor, parse_yaml, title};
use crate::content::{self, Data, File, Library, Node, Sources, unknown};
use crate::session::Project;
use crate::world::Name;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/core/templates/project");
/// The pack that the starter project has.
const FIRST_PACK: &str = "mine";
const LONGEST_ID: usize = 60;

/// Writes those of the starter project's files that are missing.
pub fn init(root: &Path) -> Result<Report, Error> {
    if let Some(found) =
        ["content", "scripts"].map(|it| format!("{it}/{FIRST_PACK}")).iter().find(|it| exists(root, it))
    {
        let help = "nothing was written, and `pell editor` refreshes its editor support";
        return Err(Error::Refused(format!("{} is already a project, as it has {found}; {help}", root.display())));
    }
    let (kept, missing): (Files, Files) = unpack(&STARTER).into_iter().partition(|(path, _)| exists(root, path));
    let written = create_all(root, &missing)?;
    let mut report = editor::set_up_editor(root)?;
    report.written.splice(..0, written);
    report.kept.splice(..0, kept.into_keys());
    Ok(report)
}

/// Writes a definition, its script and its test, and a pack to hold them if there is none that can.
pub fn new_definition(root: &Path, kind: &str, id: &str, pack: Option<&str>) -> Result<Report, Error> {
    let library = Project::open(root).library;
    let source = template_pack(&library.sources, kind).map_err(Error::Refused)?;
    check_id(id).and(pack.map_or(Ok(()), check_id)).map_err(Error::Refused)?;
    let pack = choose_pack(&library, &source, kind, pack).map_err(Error::Refused)?;

    let fill = |text: &str| {
        let pieces = text.split("new_id").map(|it| it.replace("New Id", &title(id)).replace("new_pack", &pack));
        pieces.collect::<Vec<_>>().join(id)
    };
    let stem = format!("{pack}/{}/{id}", plural(kind));
    let (definition, test) = (format!("content/{stem}.yaml"), format!("tests/{id}.yaml"));
    let parts = [
        (format!("content/{source}/templates/{kind}.yaml"), definition.clone()),
        (format!("scripts/{source}/templates/{kind}.lua"), format!("scripts/{stem}.lua")),
        (format!("content/{source}/templates/{kind}.test.yaml"), test.clone()),
    ];
    let filled = |(template, path)| Some((path, fill(&library.sources.templates.get(&template)?.text)));
    let mut files: Files = parts.into_iter().filter_map(filled).collect();
    check_is_new(&library, &library.with_requirements([&source, &pack]), &files[&definition])
        .map_err(Error::Refused)?;

    let mut notes = Vec::new();
    if !library.packs.contains_key(&pack) {
        files.insert(format!("content/{pack}/pack.yaml"), manifest(&library, &pack, &source));
        notes.push(format!(
            "A {kind} needs the pack `{source}`, so this one is in a new pack and ruleset, `{pack}`. Your other fights \
             keep their rules."
        ));
    }
    if files.contains_key(&test) {
        notes.push(format!("Try it with `pell test {test}` or `pell play {test}`."));
    }
    let written = create_all(root, &files)?;
    notes.extend(editor::refresh_if_set_up(root));
    Ok(Report { written, notes, ..Report::default() })
}

/// Copies a built-in pack into the project, apart from the files that the project already lays over it.
pub fn copy_pack(root: &Path, pack: &str) -> Result<Report, Error> {
    let sources = Sources::read(None);
    let is_in_starter = |file: &File| file.path.contains("/templates/project/");
    let files = sources.files.values().chain(sources.templates.values());
    let files = files.filter(|file| file.pack() == Some(pack) && !is_in_starter(file));
    let assets = sources.assets.iter().filter(|(path, _)| path.split('/').nth(1) == Some(pack));
    let assets = assets.filter_map(|(path, asset)| Some((path.clone(), asset.bytes().ok()?.into_owned())));
    let all = files.map(|file| (file.path.clone(), file.text.clone().into_bytes())).chain(assets);
    let (kept, missing): (BTreeMap<_, _>, BTreeMap<_, _>) = all.partition(|(path, _)| exists(root, path));
    if kept.is_empty() && missing.is_empty() {
        return Err(Error::Refused(unknown("built-in pack", pack, sources.files.values().filter_map(|it| it.pack()))));
    }
    if kept.contains_key(&format!("content/{pack}/pack.yaml")) {
        let help = format!("nothing was written, so move content/{pack} and scripts/{pack} away for a fresh copy");
        return Err(Error::Refused(format!("this project already has its own `{pack}`; {help}")));
    }
    let written = create_all(root, &missing)?;
    let mut notes = vec![format!("This copy now takes the place of the built-in `{pack}`.")];
    notes.extend(editor::refresh_if_set_up(root));
    Ok(Report { written, kept: kept.into_keys().collect(), notes })
}

/// The pack that has a kind's template: the project's own before a built-in one.
fn template_pack(sources: &Sources, kind: &str) -> Result<Name, String> {
    let templates = || {
        sources.templates.values().filter_map(|file| {
            let name = file.path.splitn(4, '/').nth(3)?.strip_suffix(".yaml")?;
            (!name.contains(['/', '.'])).then_some((name, file))
        })
    };
    let found = templates().filter(|(name, _)| *name == kind).min_by_key(|(_, file)| file.built_in);
    found.and_then(|(_, file)| file.pack()).map(Name::from).ok_or_else(|| {
        let kinds: std::collections::BTreeSet<_> = templates().map(|(name, _)| name).collect();
        let guess = content::suggest(kind, kinds.iter().copied()).map(|it| format!("did you mean `{it}`? The"));
        let list = Vec::from_iter(kinds).join(", ");
        format!("no pack has a template for `{kind}`; {} kinds are {list}", guess.as_deref().unwrap_or("the"))
    })
}

/// A pack that requires `source`, or the name for a new one. Making an existing pack require more would change every
/// fight that loads it.
fn choose_pack(library: &Library, source: &Name, kind: &str, asked: Option<&str>) -> Result<Name, String> {
    let can_hold = |pack: &Name| library.with_requirements([pack]).contains(source);
    if let Some(pack) = asked.map(Name::from) {
        if !library.packs.contains_key(&pack) || can_hold(&pack) {
            return Ok(pack);
        }
        let help = format!(
            "add it to `requires` in content/{pack}/pack.yaml, which brings its rules too, or leave out --pack"
        );
        return Err(format!("a {kind} needs the pack `{source}`, and `{pack}` does not require it; {help}"));
    }
    let built_in = Sources::read(None);
    let is_own = |pack: &&Name| built_in.files.values().all(|file| file.pack() != Some(pack));
    let mut own: Vec<_> = library.packs.keys().filter(is_own).collect();
    own.sort_by_key(|pack| &***pack != FIRST_PACK);
    let first = own.first().ok_or("this folder has no pack of its own; run `pell init .`, or name one with --pack")?;
    match own.iter().filter(|pack| can_hold(pack)).map(|pack| &***pack).collect::<Vec<_>>()[..] {
        [] => choose_pack(library, source, kind, Some(&format!("{first}_{source}"))),
        [only] | [only @ FIRST_PACK, ..] => Ok(only.into()),
        ref several => Err(format!("this could go in {}; choose with --pack", several.join(" or "))),
    }
}

fn manifest(library: &Library, pack: &str, source: &str) -> String {
    let parent = library.ruleset_name(&format!("{source}.{source}")).map(|_| format!("extends: {source}"));
    format!(
        "format: 1\npack:\n  {pack}: {{requires: [{source}]}}\n\nruleset:\n  {pack}: {{{}}}\n",
        parent.unwrap_or_default()
    )
}

/// Stricter than loading is, as the id also becomes a file's name, bare YAML and a word in a command.
fn check_id(id: &str) -> Result<(), String> {
    let words = id.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let plain: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(LONGEST_ID).collect();
    let is_device = matches!(&*plain, "con" | "prn" | "aux" | "nul")
        || (plain.len() == 4 && matches!(plain.trim_end_matches(char::is_numeric), "com" | "lpt"));
    let is_text = matches!(parse_yaml(&plain).first(), Some(Node { data: Data::Text(_), .. }));
    let is_reserved = is_device || !is_text || matches!(&*plain, "use" | "begin" | "release" | "is" | "pell" | "world");
    let rule = format!("use up to {LONGEST_ID} small letters, digits and underscores");
    match (plain.is_empty(), is_reserved) {
        (true, _) => Err(format!("`{id}` cannot be an id; {rule}")),
        (_, true) => Err(format!("`{id}` means something else to YAML, Pell or Windows; try `my_{plain}`")),
        _ if plain != id => Err(format!("`{id}` cannot be an id; {rule}, as in `{plain}`")),
        _ => Ok(()),
    }
}

/// Under any kind: commands and tests name a definition by its id alone.
fn check_is_new(library: &Library, packs: &[Name], definitions: &str) -> Result<(), String> {
    let documents = parse_yaml(definitions);
    let mut ids = documents.iter().flat_map(Node::entries_or_none).flat_map(|it| it.value.entries_or_none());
    let loaded = || library.declarations.iter().filter(|it| packs.contains(&it.pack));
    let Some(taken) = ids.find_map(|entry| loaded().find(|it| it.id == entry.name && !it.id.contains('.'))) else {
        return Ok(());
    };
    let (id, place) = (&taken.id, taken.origin.describe());
    let free = (2..).map(|number| format!("{id}_{number}")).find(|free| loaded().all(|it| *it.id != **free));
    let help = format!("choose another id, such as `{}`", free.unwrap_or_default());
    Err(format!("the {} `{id}` is already defined at {place}; {help}", taken.heading))
}

fn plural(kind: &str) -> String {
    match kind.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if kind.ends_with(['s', 'x']) || kind.ends_with("ch") || kind.ends_with("sh") => format!("{kind}es"),
        _ => format!("{kind}s"),
    }
}
