//! Keeping a place and the breakpoints where they were, when the scripts are edited.

use std::sync::Arc;

use similar::{DiffTag, TextDiff};

use super::{Breakpoint, Debugger, Motion, Place, Scripts};
use crate::content::{Content, File};
use crate::session::Error;

/// Where a line is after an edit. One that was replaced or deleted goes to what stands in its place.
fn moved(line: usize, old: &File, new: &File) -> usize {
    let (index, diff) = (line.saturating_sub(1), TextDiff::from_lines(&old.text, &new.text));
    let change = diff.ops().iter().map(|it| it.as_tag_tuple()).find(|(_, before, _)| before.contains(&index));
    change.map_or(line, |(tag, before, after)| {
        let most = if tag == DiffTag::Equal { usize::MAX } else { after.len().saturating_sub(1) };
        1 + after.start + (index - before.start).min(most)
    })
}

impl Breakpoint {
    /// Moves with its line to the script as it is now.
    pub fn follow(&mut self, scripts: &Scripts) {
        if let Some(script) = scripts.get(&self.file.path).filter(|it| it.file != self.file) {
            let line = moved(self.line, &self.file, &script.file);
            (self.line, self.file) = (script.code_from(line).unwrap_or(line), script.file.clone());
        }
    }
}

impl Debugger {
    /// Goes on under other content. Gives the place that is most like the old one: the same pass of the same line if
    /// that still runs, or else the nearest line that does.
    pub fn reload(&mut self, content: Arc<Content>, place: Option<Place>) -> Result<Option<Place>, Error> {
        let old = place.and_then(|place| {
            let tape = self.tape(place.step).ok()?;
            let line = *tape.lines.get(place.line)?;
            let passes =
                tape.lines[..=place.line].iter().filter(|it| (it.script, it.number) == (line.script, line.number));
            // An error has a place of its own, after that of the line which raised it.
            let is_error = tape.failure.as_ref().is_some_and(|it| it.line == place.line && it.errors_before.is_some());
            let passes = passes.count().saturating_sub(is_error.into()).max(1);
            Some((place.step, self.scripts().all[line.script].file.clone(), line.number, passes))
        });
        *self = Self { steps_everywhere: self.steps_everywhere, ..Self::new(content, self.replay.stretches.clone())? };
        let Some((step, file, number, passes)) = old else { return Ok(None) };
        let step = match self.replay.outcome(step)? {
            Some(_) => Some(step),
            None => self.replay.step_before(step)?,
        };
        let Some(step) = step else { return Ok(None) };

        let (tape, script) = (self.tape(step)?, self.scripts().index_of(&file.path));
        let wanted = script.map_or(number, |index| moved(number, &file, &self.scripts().all[index].file));
        let in_script = || tape.lines.iter().enumerate().filter(|(_, it)| Some(it.script) == script);
        let nearest = in_script().map(|(_, it)| it.number).min_by_key(|it| (it.abs_diff(wanted), *it));
        match in_script().filter(|(_, it)| Some(it.number) == nearest).take(passes).last() {
            Some((line, _)) => Ok(Some(Place { step, line })),
            None => match self.first_stop(step)? {
                Some(place) => Ok(Some(place)),
                None => self.step(Place::start_of(step), Motion::Back),
            },
        }
    }
}
