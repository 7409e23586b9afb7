//! Every line that one step runs, in order, and how stepping moves among them.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::StepId;
use super::hook::{Hears, Hook, Sign};
use super::replay::{Replay, gone};
use crate::content::Problem;
use crate::session::Error;

/// A step is followed no further than this. One that goes on and then fails is taken to be endless.
const MOST_LINES: usize = 200_000;
const GREATEST_DEPTH: usize = 400;
/// The pass of an endless loop on which it is paused.
const PASSES: usize = 100;
/// How far up the stack to look for the script that raised an error.
const MOST_LEVELS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Over,
    Into,
    Out,
    /// As `Over`, the other way.
    Back,
}

#[derive(Clone, Copy)]
pub struct Line {
    /// An index among the scripts.
    pub script: usize,
    pub number: usize,
    pub depth: usize,
    /// The index that the trace's next entry will have.
    pub trace_end: usize,
}

pub struct Failure {
    pub problem: Problem,
    /// The last of the tape's lines, or else the one that is to blame.
    pub line: usize,
    /// If that line stands for the error itself: how many errors the step raises before it.
    pub errors_before: Option<usize>,
}

#[derive(Default)]
pub struct Tape {
    pub lines: Vec<Line>,
    pub failure: Option<Failure>,
    /// Where to pause a loop that never ends.
    pub endless: Option<usize>,
    #[cfg(feature = "window")]
    pub attempts: Vec<super::reasons::Attempt>,
}

#[derive(Default)]
struct Heard {
    lines: Vec<Line>,
    is_cut_short: bool,
    /// For each error, how many lines came before it, and the script's line that raised it.
    errors: Vec<(usize, Option<Line>)>,
}

impl Heard {
    fn note(&mut self, lua: &mlua::Lua, hook: &Hook, sign: Sign) -> Hears {
        let line = |(script, number), depth| Line { script, number, depth, trace_end: hook.insight.trace().end() };
        match sign {
            Sign::Line(script, number) => {
                let depth = hook.depth(lua);
                self.lines.push(line((script, number), depth));
                self.is_cut_short = self.lines.len() >= MOST_LINES || depth >= GREATEST_DEPTH;
            }
            Sign::Error => {
                let mut stack = (0..MOST_LEVELS).map_while(|level| lua.inspect_stack(level, |it| hook.line_of(it)));
                let raiser = stack.find_map(|it| it).map(|at| {
                    let begun = self.lines.iter().rfind(|it| (it.script, it.number) == at).or(self.lines.last());
                    line(at, begun.map_or(0, |it| it.depth))
                });
                self.errors.push((self.lines.len(), raiser));
            }
        }
        if self.is_cut_short { Hears::Errors } else { Hears::Lines }
    }
}

impl Tape {
    pub fn record(replay: &mut Replay, step: StepId) -> Result<Self, Error> {
        let failure = replay.outcome(step)?.ok_or_else(gone)?.failure.clone();
        replay.cleanse()?;
        let heard = Rc::new(RefCell::new(Heard::default()));
        let own = heard.clone();
        let listener = Box::new(move |lua: &_, hook: &_, sign| Some(own.borrow_mut().note(lua, hook, sign)));
        let _notes = replay.listen_to(step, Hears::Lines, listener)?;
        let Heard { lines, is_cut_short, errors } = heard.take();
        let mut tape = Self {
            lines,
            #[cfg(feature = "window")]
            attempts: super::reasons::Attempt::read_all(&_notes),
            ..Self::default()
        };
        if let Some(problem) = failure {
            tape.endless = is_cut_short.then(|| tape.pass_to_pause_on()).flatten();
            let blamed = problem.location.as_ref().and_then(|at| replay.scripts.index_of(&at.file));
            tape.end_with(problem, blamed, &errors);
        }
        Ok(tape)
    }

    /// Some errors come after the script has returned, such as that of a `state` which cannot be kept.
    fn end_with(&mut self, problem: Problem, blamed: Option<usize>, errors: &[(usize, Option<Line>)]) {
        let (lines_before, raiser) = errors.last().copied().unwrap_or((usize::MAX, None));
        self.lines.truncate(lines_before);
        self.lines.extend(raiser);
        let in_blamed = self.lines.iter().rposition(|it| raiser.is_none() && Some(it.script) == blamed);
        let errors_before = raiser.map(|_| errors.len() - 1);
        self.failure =
            in_blamed.or(self.lines.len().checked_sub(1)).map(|line| Failure { problem, line, errors_before });
    }

    /// An early pass of the loop that fills the tape's second half. It is taken in the loop's own function, and not in
    /// one that the loop calls.
    fn pass_to_pause_on(&self) -> Option<usize> {
        let late = &self.lines[self.lines.len() / 2..];
        let floor = late.iter().map(|it| it.depth).min()?;
        let mut counts = FxHashMap::<(usize, usize), usize>::default();
        late.iter()
            .filter(|it| it.depth == floor)
            .for_each(|it| *counts.entry((it.script, it.number)).or_default() += 1);
        let (hottest, _) = counts.into_iter().max_by_key(|&(line, count)| (count, std::cmp::Reverse(line)))?;
        let start = self.lines.iter().rposition(|it| it.depth < floor).map_or(0, |index| index + 1);
        let passes = (start..self.lines.len()).filter(|it| (self.lines[*it].script, self.lines[*it].number) == hottest);
        passes.take(PASSES).last()
    }

    /// Where a motion leads, if that is within this step.
    pub fn follow(&self, from: usize, motion: Motion, stops_at: &impl Fn(&Line) -> bool) -> Option<usize> {
        let depth = self.lines.get(from)?.depth;
        // Once the function has been left, a line of any depth will do, as it may be another handler's.
        let first = |order: &mut dyn Iterator<Item = usize>, fits: &dyn Fn(usize, usize) -> bool| {
            let mut floor = depth;
            order.map(|index| (index, &self.lines[index])).find_map(|(index, line)| {
                floor = floor.min(line.depth);
                (stops_at(line) && fits(line.depth, floor)).then_some(index)
            })
        };
        let (later, is_beside) = (|| from + 1..self.lines.len(), |own, floor| own <= depth || floor < depth);
        match motion {
            Motion::Into => first(&mut later(), &|_, _| true),
            Motion::Over => first(&mut later(), &is_beside),
            Motion::Back => first(&mut (0..from).rev(), &is_beside),
            Motion::Out => first(&mut later(), &|own, floor| own == floor && floor < depth)
                .or_else(|| first(&mut later(), &|_, floor| floor < depth)),
        }
    }
}
