//! Questions that a script puts to an actor's controller.
//!
//! A Lua call stack cannot be saved, so a step never waits. At a question that has no answer yet it is stopped, and
//! once there is one it is run again from its start. It rolls the same dice, and so comes to the same question.

use std::collections::VecDeque;

use mlua::{Error, Result};
use serde::{Deserialize, Serialize};

use super::binder::Binder;
use super::convert::Word;
use crate::world::EntityId;

const MAX_OPTIONS: usize = 100;
const MAX_TEXT_CHARS: usize = 1000;

/// What a script is waiting to hear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// Whose controller is asked.
    pub actor: EntityId,
    /// In words.
    pub text: String,
    /// The words that it can be answered with.
    pub options: Vec<String>,
}

/// Who is asked from outside the fight during one input, and what they have answered.
#[derive(Default)]
pub struct Dialogue {
    /// Those whose orders come from outside. So do those of whoever they control.
    pub outsiders: Vec<EntityId>,
    /// Whether an actor with no brain is also asked from outside. If not, it takes the first option.
    pub asks_the_brainless: bool,
    /// In the order that they were asked.
    pub answers: VecDeque<(Question, String)>,
    /// Those that have been used on this run.
    pub used: Vec<(Question, String)>,
    /// The one at which the step was stopped.
    pub unanswered: Option<Question>,
}

pub fn bind(binder: &Binder) -> Result<()> {
    // Gives the answer, or true if the step must stop for it, or nothing if it is for a brain.
    binder.function("ask", |_, shared, (actor, text, options): (EntityId, String, Vec<Word>)| {
        let is_word = |it: &Word| !it.is_empty() && !it.contains(char::is_whitespace);
        if !(1..=MAX_OPTIONS).contains(&options.len()) || !options.iter().all(is_word) {
            return Err(Error::runtime(format!("a question needs 1 to {MAX_OPTIONS} options; make each one word")));
        }
        let (mut dialogue, controller) = (shared.dialogue.borrow_mut(), shared.world.borrow().controller(actor));
        let is_brainless = || !shared.has_brain(actor) && !shared.has_function(actor, "answer");
        let is_outside = dialogue.outsiders.contains(&controller) || (dialogue.asks_the_brainless && is_brainless());
        if !is_outside || shared.imagination.is_on() {
            return Ok((None, false));
        }
        let (text, options) = (text.chars().take(MAX_TEXT_CHARS).collect(), options.iter().map(|it| it.to_string()));
        let question = Question { actor, text, options: options.collect() };
        // After a reload the script may ask something else, and the old answer is not for that.
        match dialogue.answers.pop_front().filter(|(asked, _)| *asked == question) {
            Some((question, answer)) => {
                dialogue.used.push((question, answer.clone()));
                Ok((Some(answer), false))
            }
            None => {
                dialogue.unanswered = Some(question);
                Ok((None, true))
            }
        }
    })
}
