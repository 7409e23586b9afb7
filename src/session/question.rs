//! A fight that is waiting for an answer. Its world is as the script left it at the question, for people to see.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::time::Progress;
use super::{Error, Input, Session};
use crate::content::unknown;
use crate::script::{Dialogue, EntryKind, Question};
use crate::world::{EntityId, World};

/// A step that was stopped at a question, and all that it takes to run that step again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pending {
    question: Question,
    pub(crate) before: World,
    input: Input,
    party: Vec<EntityId>,
    /// Those that the step has had so far.
    answers: Vec<(Question, String)>,
    /// The step's entries in the trace, which running it again replaces.
    #[serde(skip)]
    traced: Range<usize>,
    /// How many of those are lines of the log.
    lines: usize,
}

impl Pending {
    /// For one from a file, whose trace has only the log, and ends here.
    pub(crate) fn logged_up_to(self, end: usize) -> Arc<Self> {
        Arc::new(Self { traced: end.saturating_sub(self.lines)..end, ..self })
    }
}

impl Session {
    /// What the fight is waiting for. Until it is answered, no time passes and no command is accepted.
    pub fn question(&self) -> Option<&Question> {
        self.pending.as_ref().map(|pending| &pending.question)
    }

    /// Answers with one of the question's options. The command or the turn that asked goes on to its end, or to its
    /// next question.
    pub fn answer(&mut self, option: &str) -> Result<(), Error> {
        self.apply(Input::Answer(option.into()))
    }

    /// The entries of the trace from here on may yet be replaced.
    #[cfg(feature = "window")]
    pub(crate) fn settled_trace_end(&self) -> usize {
        self.pending.as_ref().filter(|it| !it.traced.is_empty()).map_or(self.trace().end(), |it| it.traced.start)
    }

    /// Performs an input, with those outside the fight ready to be asked. Gives how their dialogue ended.
    pub(super) fn perform_asking(
        &mut self,
        input: &Input,
        answers: Vec<(Question, String)>,
        progress: &mut Progress,
    ) -> (Result<(), Error>, Dialogue) {
        let giver = match input {
            Input::Command { actor, .. } => self.entity_named(actor).ok().map(|id| self.world().controller(id)),
            Input::Advance { held: Some(held), .. } => self.entity_named(held).ok(),
            _ => None,
        };
        self.vm.swap_dialogue(Dialogue {
            outsiders: self.party.iter().copied().chain(giver).collect(),
            // A fight that plays itself out has nobody to ask.
            asks_the_brainless: !matches!(input, Input::Advance { until: super::Until::Outcome(_), .. }),
            answers: answers.into(),
            ..Dialogue::default()
        });
        (self.perform(input, progress), self.vm.swap_dialogue(Dialogue::default()))
    }

    /// Waits at the question that stopped an input, which began on the world `start`.
    pub(super) fn wait_at(
        &mut self,
        asked: Dialogue,
        mut input: Input,
        start: World,
        progress: &Progress,
    ) -> Result<(), Error> {
        let Some(question) = asked.unanswered else { return Ok(()) };
        let mut before = start;
        if let Input::Advance { until, held, max_steps } = &mut input {
            // The steps before it are run again, which is cheaper than a snapshot before each.
            let earlier = Input::Advance { until: *until, held: held.clone(), max_steps: Some(progress.steps) };
            let (asking, trace) = (self.world().clone(), self.vm.trace().take());
            self.vm.restore(before);
            let (result, _) = self.perform_asking(&earlier, Vec::new(), &mut Progress::default());
            (before, *max_steps) = (self.world().clone(), Some(1));
            self.vm.restore(asking);
            self.vm.trace().replace(trace);
            result?;
        }
        let traced = progress.trace_start..self.trace().end();
        let lines = self.trace().since(traced.start).filter(|(_, it)| matches!(it.kind, EntryKind::Message(_))).count();
        self.vm.trace().borrow_mut().cause = None;
        let (party, answers) = (self.party.clone(), asked.used);
        self.pending = Some(Arc::new(Pending { question, before, input, party, answers, traced, lines }));
        Ok(())
    }

    /// Runs the waiting step again with one more answer. If a script fails, the question is still waiting.
    pub(super) fn resume_with(&mut self, option: &str) -> Result<(), Error> {
        let pending = self.pending.clone().ok_or_else(|| Error::Refused("no question is waiting".into()))?;
        let options = || pending.question.options.iter().map(String::as_str);
        let option =
            options().find(|it| *it == option).ok_or_else(|| Error::Refused(unknown("answer", option, options())))?;
        let answers = pending.answers.iter().cloned().chain([(pending.question.clone(), option.into())]).collect();

        let (asking, end) = (self.snapshot(), self.trace().end());
        let start = if pending.traced.end == end { pending.traced.start } else { end };
        let replaced: Vec<_> = self.trace().since(start).map(|(_, entry)| entry.clone()).collect();
        self.vm.trace().borrow_mut().truncate(start);
        self.vm.restore(pending.before.clone());
        (self.pending, self.party) = (None, pending.party.clone());
        let result = self.run_again(&pending.input, answers);
        if result.is_err() {
            self.restore(&asking);
            self.vm.trace().borrow_mut().truncate(start);
            self.vm.trace().borrow_mut().extend(replaced);
        }
        self.party = asking.party;
        result
    }

    fn run_again(&mut self, input: &Input, answers: Vec<(Question, String)>) -> Result<(), Error> {
        // The rules may have been reloaded meanwhile.
        self.reconcile()?;
        let (start, mut progress) = (self.world().clone(), Progress::from(self.trace().end()));
        match self.perform_asking(input, answers, &mut progress) {
            (_, asked) if asked.unanswered.is_some() => self.wait_at(asked, input.clone(), start, &progress),
            // If they now refuse the command, there is nothing left to answer.
            (Err(Error::Refused(_)), _) => {
                self.vm.restore(start);
                Ok(())
            }
            (result, _) => result,
        }
    }
}
