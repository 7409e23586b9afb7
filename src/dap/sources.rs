//! Scripts as an editor names them, and the breakpoints that it sets in them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use emmy_dap_types::requests::SetBreakpointsArguments;
use emmy_dap_types::types::{self, Source};

use crate::content::File;
use crate::debugger::{Breakpoint, Script, Scripts};

/// A script on disk, or a built-in one by its path in the project.
#[derive(Clone, PartialEq)]
enum Origin {
    Disk(PathBuf),
    BuiltIn(String),
}

#[derive(Default)]
pub struct Sources {
    /// What the editor adds to a line's number that counts from 1.
    pub line_offset: i64,
    /// The built-in scripts that the editor has been told of. A reference is a place in this list, counted from 1.
    built_in: Vec<Arc<File>>,
    /// Each with its id. They may be set before `launch` has named the project.
    breakpoints: Vec<(i64, Origin, Breakpoint)>,
    last_id: i64,
}

impl Sources {
    /// A built-in script has no file, so the editor asks for its text by a reference.
    pub fn source_of(&mut self, file: &Arc<File>, root: &Path) -> Source {
        let name = file.path.rsplit('/').next().map(String::from);
        if !file.built_in {
            return Source { name, path: Some(root.join(&file.path).display().to_string()), ..Source::default() };
        }
        let index = self.built_in.iter().position(|it| it.path == file.path).unwrap_or_else(|| {
            self.built_in.push(file.clone());
            self.built_in.len() - 1
        });
        let (path, origin) = (Some(file.path.clone()), Some("built into Pell".into()));
        Source { name, path, origin, source_reference: Some(index as i32 + 1), ..Source::default() }
    }

    pub fn built_in(&self, reference: i64) -> Option<&Arc<File>> {
        self.built_in.get(usize::try_from(reference).ok()?.checked_sub(1)?)
    }

    /// Replaces the breakpoints of one script. Each moves down to the next line that has code.
    pub fn set_breakpoints(&mut self, arguments: SetBreakpointsArguments) -> Vec<types::Breakpoint> {
        let path = PathBuf::from(arguments.source.path.clone().unwrap_or_default());
        let (origin, file) = match arguments.source.source_reference.and_then(|it| self.built_in(it.into())) {
            Some(file) => (Origin::BuiltIn(file.path.clone()), Some(file.clone())),
            None => (Origin::Disk(path.clone()), File::read(&path, "").ok().map(Arc::new)),
        };
        self.breakpoints.retain(|(_, known, _)| *known != origin);
        let script = file.map(Script::new);
        let set = |asked: types::SourceBreakpoint| {
            let line = usize::try_from(asked.line.saturating_sub(self.line_offset)).ok();
            let found = script.as_ref().zip(line).and_then(|(script, line)| Some((script, script.code_from(line)?)));
            let Some((script, line)) = found else {
                let message = Some("no Lua function has code on this line or after it".into());
                return types::Breakpoint { message, ..Default::default() };
            };
            let (condition, message) = (asked.condition.unwrap_or_default(), asked.log_message);
            let message = message.filter(|it| !it.is_empty());
            self.last_id += 1;
            let breakpoint = Breakpoint { file: script.file.clone(), line, condition, message };
            self.breakpoints.push((self.last_id, origin.clone(), breakpoint));
            let (id, line) = (Some(self.last_id), Some(line as i64 + self.line_offset));
            types::Breakpoint { id, verified: true, line, source: Some(arguments.source.clone()), ..Default::default() }
        };
        arguments.breakpoints.clone().unwrap_or_default().into_iter().map(set).collect()
    }

    /// Those in a fight's scripts, with their ids.
    pub fn breakpoints_in(&self, scripts: &Scripts, root: &Path) -> (Vec<i64>, Vec<Breakpoint>) {
        let is_same_file = |script: &Script, path: &Path| {
            let real = |path: &Path| path.canonicalize().ok();
            let own = root.join(&script.file.path);
            !script.file.built_in && own.file_name() == path.file_name() && real(&own) == real(path)
        };
        let resolve = |(id, origin, breakpoint): &(i64, Origin, Breakpoint)| {
            let script = match origin {
                Origin::Disk(path) => scripts.all.iter().find(|it| is_same_file(it, path))?,
                Origin::BuiltIn(path) => scripts.get(path)?,
            };
            Some((*id, Breakpoint { file: script.file.clone(), ..breakpoint.clone() }))
        };
        self.breakpoints.iter().filter_map(resolve).unzip()
    }
}
