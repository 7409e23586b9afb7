//! A fight in a file.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Error, Input, Party, Pending, Project, Scenario, Session, Setting, Setup, Snapshot, read_stored, write_atomically,
};
use crate::content::{self, DecodeError, File, Problems};
use crate::script::{Entry, EntryKind, Veils};
use crate::world::{EntityId, Tick, World};

const FORMAT: u64 = 1;
pub const LOG_LINES_KEPT: usize = 200;

/// A field that is added here or in the world needs `#[serde(default)]`, so that earlier saves still load.
#[derive(Serialize, Deserialize)]
pub struct Save {
    format: u64,
    /// The scenario travels with the save, which so outlives any change to it.
    scenario_id: String,
    scenario_text: String,
    /// What its Tiled map gave it, as YAML.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scenario_map: Option<Arc<str>>,
    #[serde(default)]
    settings: Vec<Setting>,
    player: Party<EntityId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    question: Option<Pending>,
    world: World,
    history: imbl::Vector<Input>,
    log: Vec<(Tick, String)>,
    /// By their places in `log`, the lines that some side did not see.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    veils: BTreeMap<usize, Box<Veils>>,
    /// How many lines came before those in `log`.
    #[serde(default)]
    earlier_lines: usize,
}

/// A fight that has been read from a save.
#[non_exhaustive]
pub struct Loaded {
    /// The scenario that it began from, as it was when it was saved.
    pub scenario: Scenario,
    /// The fight, on the content as it is now.
    pub session: Session,
    /// What the save had and the content no longer defines. The fight goes on without it.
    pub gone: Vec<String>,
    /// As the file has it, with what is gone.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub(crate) saved: Snapshot,
}

impl Session {
    /// Writes the fight to a file. If that fails or is cut short, the file that was there stays whole.
    pub fn save(&self, scenario: &Scenario, path: impl AsRef<Path>) -> std::io::Result<()> {
        Save::of(self, scenario).write(path.as_ref())
    }
}

impl Save {
    /// The file, if a name on the command line means a save. JSON is also YAML, so it could be a scenario.
    #[cfg(feature = "cli")]
    pub fn named(name: &str, root: &Path) -> Option<std::path::PathBuf> {
        Path::new(name).extension().filter(|it| it.eq_ignore_ascii_case("json"))?;
        let path = [name.into(), root.join(name)].into_iter().find(|it| it.exists()).unwrap_or(name.into());
        let json = File::read(&path, name).ok().and_then(|it| serde_json::from_str::<serde_json::Value>(&it.text).ok());
        json.is_none_or(|it| it.get("ruleset").is_none()).then_some(path)
    }

    /// Quick, as it shares the world with the fight.
    pub fn of(session: &Session, scenario: &Scenario) -> Self {
        let trace = session.trace();
        let mut log: Vec<_> = trace.messages().rev().take(LOG_LINES_KEPT).map(|(_, entry)| entry).collect();
        log.reverse();
        let earlier_lines = trace.lost_lines.saturating_add(trace.messages().count() - log.len());
        let Snapshot { world, history, party, pending } = session.snapshot();
        Self {
            format: FORMAT,
            scenario_id: scenario.id.clone(),
            scenario_text: scenario.file().map(|file| file.text.clone()).unwrap_or_default(),
            scenario_map: scenario.imported.clone(),
            settings: scenario.settings.clone(),
            player: Party(party),
            question: pending.as_deref().cloned(),
            world,
            history,
            log: log.iter().map(|it| (it.tick, it.text.clone())).collect(),
            veils: log.iter().enumerate().filter_map(|(index, it)| Some((index, it.veils.clone()?))).collect(),
            earlier_lines,
        }
    }

    pub fn write(&self, path: &Path) -> std::io::Result<()> {
        write_atomically(path, &serde_json::to_vec(self)?)
    }
}

impl Project {
    /// Reads a save. It only ever reads the file.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Loaded, Error> {
        let shown = path.as_ref().display();
        let refuse = |reason: &str| Error::Save(format!("cannot load {shown}: {reason}"));
        // Reading a pipe or a device might never end.
        if path.as_ref().metadata().is_ok_and(|it| !it.is_file()) {
            return Err(refuse("it is not a file"));
        }
        let bytes =
            std::fs::read(&path).map_err(|error| Error::Io { path: path.as_ref().into(), source: error.into() })?;
        let text = content::decode(&bytes).map_err(|error| match error {
            DecodeError::Unmarked => refuse(&error.to_string()),
            DecodeError::Malformed(_) => refuse(&advise("it is not Unicode text".into())),
        })?;
        self.load_text(&text, refuse)
    }

    /// `refuse` makes the error, from the reason.
    pub(crate) fn load_text(&self, text: &str, refuse: impl Fn(&str) -> Error) -> Result<Loaded, Error> {
        let damaged = |detail: String| refuse(&advise(detail));
        let mut save: Save = read_stored(text.as_bytes(), FORMAT, advise).map_err(|reason| refuse(&reason))?;
        save.world.check_structure().map_err(damaged)?;
        save.question.iter().try_for_each(|it| it.before.check_structure()).map_err(damaged)?;

        let mut problems = Problems::default();
        let file = Arc::new(File::new(Scenario::split_id(&save.scenario_id).0, &save.scenario_text));
        let scenario = Scenario::read_all(&file, &mut problems).into_iter().find(|it| it.id == save.scenario_id);
        let mut scenario = scenario.ok_or_else(|| damaged("its scenario is unreadable".into()))?;
        if let Some(map) = save.scenario_map {
            // The file is needed only for its pictures.
            #[cfg(feature = "import")]
            (scenario.tiled = self.tiled_map_of(&scenario).filter(|it| it.fields.is_some()));
            let fields =
                content::parse(&Arc::new(File::new(&file.path, &map)), &mut problems).and_then(|mut it| it.pop());
            scenario.take_up(&fields.ok_or_else(|| damaged("its map is unreadable".into()))?, map);
        }
        let scenario = scenario.with(&save.settings)?;
        let content = match scenario.content(self, &mut problems) {
            Some(content) if !problems.has_errors() => content,
            content => return Err(self.failure(content, problems)),
        };
        let setup = Setup::read(&scenario, &content, None, &mut problems);
        let mut session = Session::empty(content, true)?;
        session.set_setup((!problems.has_errors()).then(|| setup.into()));
        session.vm.trace().borrow_mut().lost_lines = save.earlier_lines.min(usize::MAX / 2);
        for (index, (tick, text)) in save.log.into_iter().enumerate() {
            let (kind, veils) = (EntryKind::Message(None), save.veils.remove(&index));
            let entry = Entry { tick, cause: None, kind, text, by: None, source: None, detail: None, veils };
            session.vm.trace().borrow_mut().push(entry);
        }
        let pending = save.question.map(|it| it.logged_up_to(session.trace().end()));
        let saved = Snapshot { world: save.world, history: save.history, party: save.player.0, pending };
        let gone = session.adopt(&saved)?;
        Ok(Loaded { scenario, session, gone, saved })
    }
}

fn advise(detail: String) -> String {
    format!("it is cut short or damaged ({detail}); go back to an earlier save")
}

#[cfg(feature = "cli")]
impl Snapshot {
    /// The same state, after its worlds have been written as a save has them and read back.
    pub(crate) fn through_a_save(self) -> Result<Self, Error> {
        let failure =
            |error| Error::Script(content::Problem::new(format!("a snapshot cannot be saved and read back: {error}")));
        let reread =
            |world: &World| serde_json::to_string(world).and_then(|it| serde_json::from_str(&it)).map_err(failure);
        let mut pending = self.pending;
        if let Some(pending) = pending.as_mut().map(Arc::make_mut) {
            pending.before = reread(&pending.before)?;
        }
        Ok(Self { world: reread(&self.world)?, pending, ..self })
    }
}
