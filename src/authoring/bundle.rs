//! A folder for a playtester: this program, and only those files of the project that its fights need.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Error, Report, title};
use crate::session::{Project, Scenario, read_stored};

const FORMAT: u64 = 1;
/// A program that finds this beside it opens for a playtester.
const MANIFEST: &str = "pell-bundle.json";

#[derive(Serialize, Deserialize)]
pub struct Bundle {
    format: u64,
    pub name: String,
    /// The one that it opens on.
    pub scenario: String,
    pub seed: Option<u64>,
    /// All that was written, so that bundling again can remove what is no longer needed.
    files: BTreeSet<String>,
}

impl Bundle {
    /// With its folder, if the running program is in one.
    pub fn around_this_program() -> Option<Result<(PathBuf, Self), String>> {
        let folder = std::env::current_exe().and_then(fs::canonicalize).ok()?.parent()?.to_path_buf();
        Self::read(&folder).map(|read| read.map(|bundle| (folder, bundle)))
    }

    fn read(folder: &Path) -> Option<Result<Self, String>> {
        let read =
            read_stored(&fs::read(folder.join(MANIFEST)).ok()?, FORMAT, |error| format!("it is damaged ({error})"));
        Some(read.map_err(|reason| format!("cannot read {MANIFEST}: {reason}")))
    }
}

/// `folder` must be new, empty or an earlier bundle, whose recordings are kept.
pub fn bundle(project: &Project, scenario: &Scenario, seed: Option<u64>, folder: &Path) -> Result<Report, Error> {
    let failed = |path: &Path| {
        let path = path.display().to_string();
        move |source| Error::Write { path, source }
    };
    let root = project.root.as_deref().unwrap_or(Path::new("."));
    let root = root.canonicalize().map_err(failed(root))?;
    let earlier = check_folder(folder, &root)?;
    let first = inside(&root, project, scenario)?;
    let id = format!("{first}{}", &scenario.id[Scenario::split_id(&scenario.id).0.len()..]);
    let name = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let program = std::env::current_exe().map_err(failed(folder))?;
    let launcher = format!("play{}", std::env::consts::EXE_SUFFIX);

    let own_file = scenario.file().is_some_and(|it| !it.built_in).then_some(first);
    let needed = needed_files(&root, project, scenario).into_iter().chain(own_file);
    let copies: Vec<_> = needed.map(|it| (root.join(&it), it)).chain([(program, launcher.clone())]).collect();
    let (name, files) = (title(&name.replace(['-', ' '], "_")), copies.iter().map(|(_, it)| it.clone()).collect());
    let bundle = Bundle { format: FORMAT, name, scenario: id, seed, files };
    // First, so that a bundle that is cut short can be made again.
    let manifest = serde_json::to_vec_pretty(&bundle).unwrap_or_default();
    crate::session::write_atomically(&folder.join(MANIFEST), &manifest).map_err(failed(folder))?;
    let is_plain =
        |path: &&String| Path::new(path).components().all(|it| matches!(it, std::path::Component::Normal(_)));
    earlier.iter().flat_map(|it| &it.files).filter(is_plain).for_each(|path| drop(fs::remove_file(folder.join(path))));
    for (from, to) in &copies {
        let to = folder.join(to);
        to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(from, &to)).map_err(failed(&to))?;
    }
    let note = format!(
        "Send the folder {} to a playtester, who opens `{launcher}`. Open what comes back with `pell play FILE.json`.",
        folder.display()
    );
    let written = bundle.files.iter().map(|it| folder.join(it).display().to_string()).collect();
    Ok(Report { written, notes: vec![note], ..Report::default() })
}

/// Gives the earlier bundle, if it is one.
fn check_folder(folder: &Path, root: &Path) -> Result<Option<Bundle>, Error> {
    let refuse = |reason: &str| Err(Error::Refused(format!("{} {reason}; name a new folder", folder.display())));
    let absolute = std::path::absolute(folder).unwrap_or(folder.into());
    let nearest =
        absolute.ancestors().find_map(|it| Some(it.canonicalize().ok()?.join(absolute.strip_prefix(it).ok()?)));
    let real = nearest.unwrap_or_default();
    match Bundle::read(folder) {
        _ if real == root || ["content", "scripts"].iter().any(|it| real.starts_with(root.join(it))) => {
            refuse("is among the project's own files")
        }
        Some(earlier) => earlier.map(Some).map_err(Error::Refused),
        None if folder.exists() && fs::read_dir(folder).map_or(true, |mut it| it.next().is_some()) => {
            refuse("has other files in it")
        }
        None => Ok(None),
    }
}

/// The path of a scenario's file from the root.
fn inside(root: &Path, project: &Project, scenario: &Scenario) -> Result<String, Error> {
    let path = Scenario::split_id(&scenario.id).0;
    let on_disk = || relative(root, &project.path_on_disk(path)?.canonicalize().ok()?);
    let in_pack = project.library.sources.files.contains_key(path).then(|| path.to_string());
    let outside = || Error::Refused(format!("{path} is outside the project; move it into a pack's scenarios/ folder"));
    in_pack.or_else(on_disk).ok_or_else(outside)
}

fn relative(root: &Path, path: &Path) -> Option<String> {
    Some(path.strip_prefix(root).ok()?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Tests, saves, notes and the sheets that no pack lists stay with the designer.
fn needed_files(root: &Path, project: &Project, first: &Scenario) -> BTreeSet<String> {
    let library = &project.library;
    let scenarios = project.scenarios();
    let maps = scenarios.iter().chain([first]).filter_map(|it| it.tiled.as_ref()).flat_map(|it| &it.paths);
    let others = library.sources.assets.keys().cloned().chain(maps.filter_map(|it| relative(root, it)));
    let texts = library.files_in_use().filter(|it| !it.built_in).map(|it| it.path.clone());
    texts.chain(others.filter(|it| root.join(it).is_file())).collect()
}
