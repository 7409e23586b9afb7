//! What a panel or a key can ask for.

use std::path::PathBuf;

use super::recent::Recent;
use crate::content::Problem;
use crate::playtest::Finding;
use crate::session::{Command, Input, Setting};
use crate::workbench::{Goal, Knob};
use crate::world::{Cell, EntityId, Name};

#[derive(Clone, Debug)]
pub enum Request {
    /// Of these commands for the player, the first that would be accepted.
    Command(Vec<Command>),
    /// A command written as in a scenario step.
    Text(String),
    /// End the hold that is under way.
    Release,
    /// Choose an action, to be aimed with the next click or direction.
    Arm(Option<Name>),
    Target(Option<EntityId>),
    /// One more target for the armed action, which takes several.
    Pick(EntityId),
    /// An option of the question that is waiting.
    Answer(String),
    /// Which of the party plays, if it is the turn of several.
    Focus(EntityId),
    /// Play the rest of the others' turns at once.
    Skip,
    LiftFog(bool),
    /// Put down the brush, or else the armed action, or else the target.
    Cancel,
    Inspect(EntityId),
    /// Nothing can be done, for this reason.
    Refuse(String),
    View(Nudge),
    /// A playtester wants to leave one.
    Note,

    Choose(String),
    Restart,
    PlaySteps,
    /// One fight of a study: its scenario, settings and seed.
    Revisit(String, Vec<Setting>, u64),
    /// The replay of a playtest's finding.
    Replay(Box<Finding>),
    /// Ask the expert what it would do.
    Advise,
    /// Have the expert play the player's actor.
    HandOver,
    /// A study along this axis.
    Sweep(String),
    SetRunning(bool),
    TogglePause,
    Step,
    /// Faster or slower, by this many notches.
    Speed(isize),
    Seek(usize),
    /// Back or forward, by this many commands.
    Wind(isize),

    /// A change from outside the rules.
    Stage(Input),
    Brush(Option<Brush>),
    Explain(Question),
    /// An entity, and the index in the trace of a command.
    WhyNot(EntityId, usize),
    Debug(Debug),
    /// A file and a line.
    Open(String, usize),
    Tune(Knob, f64),
    SaveTuning,
    DiscardTuning,
    /// `true` for the replay under the new rules.
    Keep(bool),
    Pin,
    Save(String),
    Load(PathBuf),
    QuickLoad,
    Reopen(Recent),
}

/// A move of the board's view.
#[derive(Clone, Copy, Debug)]
pub enum Nudge {
    /// By this factor.
    Zoom(f32),
    /// In this direction.
    Pan(Cell),
    /// Fit the map, and follow the actor in play.
    Reset,
}

/// What is asked of the debugger.
#[derive(Clone, Debug)]
pub enum Debug {
    /// Open it on the scripts, or go back to the fight.
    Toggle,
    /// Open the moment of an entry, by its index in the trace.
    Entry(usize),
    Failure(Problem),
    /// Play a test's steps, and open the error that they run into.
    Test(String),
    Go(Goal),
    StopLooking,
    Frame(usize),
    /// Unfold a row of variables, or fold it.
    Fold(Vec<String>),
    /// Add an expression, or take it away.
    Watch(String),
    StepEverywhere(bool),
    /// Set a breakpoint on a script's line, or take it away.
    Breakpoint(String, usize),
    /// By its index, as its script may no longer be in the fight.
    RemoveBreakpoint(usize),
    /// For a breakpoint, by its index.
    Condition(usize, String),
    /// What an actor's brain tried on so many of its latest turns.
    Turns(EntityId, usize),
}

/// What a click on the board does, in place of a command.
#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    Paint(Name),
    Add(Name),
    /// With whatever has been picked up.
    Move(Option<EntityId>),
    Remove,
}

/// What the Why panel is asked to explain.
#[derive(Clone, Debug)]
pub enum Question {
    /// By its index in the trace.
    Message(usize),
    Stat(EntityId, Name),
    Field(EntityId, Name),
}
