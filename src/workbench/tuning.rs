//! Numbers that have been dragged: first laid over their files in memory, and on saving written into them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Knob;
use super::rewrite::Address;
use crate::content::{self, Content, File, Node, Problems, Sources};
use crate::import::sheet::Grid;
use crate::session::write_atomically;

const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// The numbers that differ from their files.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(Address, Edit)>", into = "Vec<(Address, Edit)>")]
pub struct Tuning {
    edits: BTreeMap<Address, Edit>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    in_file: f64,
    wanted: f64,
}

impl From<Vec<(Address, Edit)>> for Tuning {
    fn from(edits: Vec<(Address, Edit)>) -> Self {
        Self { edits: edits.into_iter().collect() }
    }
}

impl From<Tuning> for Vec<(Address, Edit)> {
    fn from(tuning: Tuning) -> Self {
        tuning.edits.into_iter().collect()
    }
}

impl Tuning {
    pub fn len(&self) -> usize {
        self.edits.len()
    }

    pub fn is_tuned(&self, knob: &Knob) -> bool {
        self.edits.contains_key(&knob.address)
    }

    /// A knob's value before it was tuned.
    pub fn in_file(&self, knob: &Knob) -> f64 {
        self.edits.get(&knob.address).map_or(knob.value, |edit| edit.in_file)
    }

    /// Changes nothing if the value cannot be written in that place. `sources` are those that the knob is from.
    pub fn set(&mut self, knob: &Knob, wanted: f64, sources: &Sources) -> Result<(), String> {
        if let Some(file) = sources.files.get(&knob.address.file) {
            knob.address.rewrite(&file.text, wanted)?;
        }
        self.edits.entry(knob.address.clone()).or_insert(Edit { in_file: knob.value, wanted }).wanted = wanted;
        self.edits.retain(|_, edit| edit.in_file != edit.wanted && edit.wanted.is_finite());
        Ok(())
    }

    pub fn discard(&mut self) {
        self.edits.clear();
    }

    /// Makes the changes that led from `before` to `after`, and keeps the edits that another window has made.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        self.edits.retain(|address, edit| before.edits.get(address) != Some(edit));
        self.edits.extend(after.edits.clone());
    }

    /// Applies the edits to files that have just been read. Drops, and names, those whose number has changed on disk.
    pub(super) fn lay_over(&mut self, sources: &mut Sources) -> Vec<String> {
        let (on_disk, mut overtaken) = (sources.files.clone(), Vec::new());
        self.edits.retain(|address, edit| {
            // A file that is missing or half-written for a moment keeps its edits.
            let Some((file, original)) = sources.files.get_mut(&address.file).zip(on_disk.get(&address.file)) else {
                return true;
            };
            let is_readable = match original.is_sheet() {
                true => Grid::read(&original.text).is_ok(),
                false => content::parse(original, &mut Problems::default()).is_some_and(|it| !it.is_empty()),
            };
            if !is_readable {
                return true;
            }
            let text = edit.apply(address, &original.text, &file.text).map_err(|_| overtaken.push(address.name()));
            text.map(|text| *file = Arc::new(File { text, path: file.path.clone(), built_in: file.built_in })).is_ok()
        });
        overtaken
    }

    /// Writes each number into its file as that is on disk now. A built-in file is copied into the project.
    pub fn save(&mut self, root: &Path) -> Result<(), String> {
        let built_in = Sources::read(None);
        while let Some(name) = self.edits.keys().next().map(|address| address.file.clone()) {
            let path = root.join(&name);
            let bytes = match (std::fs::read(&path), built_in.files.get(&name)) {
                (Ok(bytes), _) => bytes,
                (Err(error), _) if path.exists() => return Err(format!("cannot read {name}: {error}")),
                (Err(_), Some(file)) if !name.ends_with("/pack.yaml") => file.text.clone().into_bytes(),
                (Err(_), _) => return Err(format!("{name} is not in this project; copy its pack in first")),
            };
            let original = content::decode(&bytes).map_err(|error| format!("cannot read {name}: {error}"))?;
            let mut edits = self.edits.iter().filter(|(address, _)| address.file == name);
            let text =
                edits.try_fold(original.clone(), |text, (address, edit)| edit.apply(address, &original, &text))?;
            // A UTF-8 file keeps its byte-order mark. A UTF-16 file becomes plain UTF-8.
            let mark = if bytes.starts_with(UTF8_MARK) { UTF8_MARK } else { &[] };
            write_atomically(&path, &[mark, text.as_bytes()].concat())
                .map_err(|error| format!("cannot write {name}: {error}"))?;
            self.edits.retain(|address, _| address.file != name);
        }
        Ok(())
    }

    /// The edits that bear on some content, each as the target of a setting and its whole value there.
    pub(super) fn as_settings(&self, content: &Content) -> BTreeMap<String, Node> {
        let setting = |address: &Address| {
            let (file, [heading, id, field @ ..]) = (content.sources.files.get(&address.file)?, &address.path[..])
            else {
                return None;
            };
            let own_pack = file.pack().filter(|pack| content.packs.iter().any(|it| **it == **pack))?;
            let (pack, id) = id.split_once('.').unwrap_or((own_pack, id));
            let key = format!("{pack}.{heading}.{id}");
            let subject = if &**heading == "stat" {
                format!("stat.{id}")
            } else {
                content.definitions.get(&*key).map(|_| key.clone())?
            };
            Some((format!("{subject}.{}", field.join(".")), address.node_in(&file.text)?))
        };
        self.edits.keys().filter_map(setting).collect()
    }
}

impl Edit {
    /// `text` is `original` with the file's earlier edits made, one of which may be to this number's anchor.
    fn apply(&self, address: &Address, original: &str, text: &str) -> Result<String, String> {
        match [original, text].iter().any(|it| address.number_in(it) == Some(self.in_file)) {
            true => address.rewrite(text, self.wanted),
            false => Err(format!("{} has changed in {}, so it was not saved", address.name(), address.file)),
        }
    }
}
