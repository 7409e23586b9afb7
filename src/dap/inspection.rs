//! The requests that read a stopped fight: the stack, variables and expressions.

use emmy_dap_types::requests::{EvaluateArguments, StackTraceArguments};
use emmy_dap_types::responses::{
    EvaluateResponse, ExceptionInfoResponse, ScopesResponse, StackTraceResponse, VariablesResponse,
};
use emmy_dap_types::types::{self, ExceptionBreakMode, Scope, StackFrame, StackFramePresentationhint};

use super::adapter::Adapter;
use super::running::Fight;
use crate::debugger::{Frame, SCOPES, Variable};
use crate::session::Error;

/// The scope that lists the chain of events.
const EVENTS: &str = "Events";

/// Something that has variables within it.
#[derive(Clone)]
pub struct Reference {
    frame: usize,
    /// A scope or an expression, and then the names that lead down from it.
    path: Vec<String>,
    is_expression: bool,
}

/// The frames with their indices. At an error they start from the designer's own, as the error's message does.
fn frames_of(Fight { debugger, place, .. }: &mut Fight) -> Result<Vec<(usize, Frame)>, Error> {
    let frames = debugger.look(*place, |halt| halt.frames.clone())?;
    let own = frames.iter().position(|it| debugger.steps_in(&it.path));
    let first = if debugger.failure_at(*place)?.is_some() { own.unwrap_or(0) } else { 0 };
    Ok(frames.into_iter().enumerate().skip(first).collect())
}

/// A frame's id is its index, counted from 1.
fn frame_index(id: i64) -> Result<usize, String> {
    usize::try_from(id).ok().and_then(|id| id.checked_sub(1)).ok_or("there is no such frame".into())
}

impl Adapter {
    pub fn stack_trace(&mut self, arguments: &StackTraceArguments) -> Result<StackTraceResponse, String> {
        let frames = frames_of(self.stopped()?).map_err(Error::summary)?;
        let Some(Fight { debugger, .. }) = &self.fight else { return Ok(StackTraceResponse::default()) };
        let count = |number: Option<i64>| number.and_then(|it| usize::try_from(it).ok());
        let (start, levels) = (count(arguments.start_frame), count(arguments.levels).filter(|it| *it > 0));
        let convert = |(index, frame): &(usize, Frame)| StackFrame {
            id: *index as i64 + 1,
            name: frame.function.clone(),
            source: debugger.scripts().get(&frame.path).map(|it| self.sources.source_of(&it.file, &self.root)),
            line: frame.line as i64 + self.sources.line_offset,
            column: 1,
            presentation_hint: (!debugger.steps_in(&frame.path)).then_some(StackFramePresentationhint::Subtle),
            ..StackFrame::default()
        };
        let wanted = frames.iter().skip(start.unwrap_or(0)).take(levels.unwrap_or(usize::MAX));
        Ok(StackTraceResponse { stack_frames: wanted.map(convert).collect(), total_frames: Some(frames.len() as i64) })
    }

    pub fn scopes(&mut self, frame: i64) -> Result<ScopesResponse, String> {
        let frame = self.stopped().and(frame_index(frame))?;
        let scope = |name: &str| Scope {
            name: name.into(),
            variables_reference: self.refer_to(Reference { frame, path: vec![name.into()], is_expression: false }),
            ..Scope::default()
        };
        Ok(ScopesResponse { scopes: SCOPES.into_iter().chain([EVENTS]).map(scope).collect() })
    }

    pub fn variables(&mut self, reference: i64) -> Result<VariablesResponse, String> {
        let holder = frame_index(reference).ok().and_then(|index| self.references.get(index));
        let holder = holder.ok_or("those variables are from an earlier stop")?.clone();
        let (Fight { debugger, place, .. }, Reference { frame, path, .. }) = (self.stopped()?, holder.clone());
        let found = if holder.is_expression {
            let parts =
                debugger.evaluate((*place, frame), &holder.path[..1], move |halt, _| halt.variables(frame, &path));
            parts.map(|it| it.concat())
        } else if path == [EVENTS] {
            let step = |(number, text)| Variable { name: format!("{number}"), text, ..Variable::default() };
            debugger.look(*place, move |halt| (1..).zip(halt.events()).map(step).collect())
        } else {
            debugger.look(*place, move |halt| halt.variables(frame, &path))
        };
        let convert = |Variable { name, text, kind, has_parts, .. }| {
            let path = holder.path.iter().cloned().chain([name.clone()]).collect();
            let variables_reference = if has_parts { self.refer_to(Reference { path, ..holder.clone() }) } else { 0 };
            types::Variable { name, value: text, type_field: Some(kind), variables_reference, ..Default::default() }
        };
        Ok(VariablesResponse { variables: found.map_err(Error::summary)?.into_iter().map(convert).collect() })
    }

    pub fn evaluate(&mut self, arguments: EvaluateArguments) -> Result<EvaluateResponse, String> {
        let fight = self.stopped()?;
        let frame = match arguments.frame_id {
            Some(id) => frame_index(id)?,
            None => frames_of(fight).map_err(Error::summary)?.first().map_or(0, |(index, _)| *index),
        };
        let path = vec![arguments.expression];
        let mut results = fight.debugger.evaluate((fight.place, frame), &path, |_, it| it).map_err(Error::summary)?;
        let Variable { text, kind, has_parts, .. } = results.pop().ok_or("there is no result")??.variable;
        let holder = Reference { frame, path, is_expression: true };
        let variables_reference = if has_parts { self.refer_to(holder) } else { 0 };
        Ok(EvaluateResponse { result: text, type_field: Some(kind), variables_reference, ..Default::default() })
    }

    pub fn exception_info(&mut self) -> Result<ExceptionInfoResponse, String> {
        let Fight { debugger, place, .. } = self.stopped()?;
        let problem = debugger.failure_at(*place).map_err(Error::summary)?.ok_or("there is no error here")?;
        let (exception_id, description) = ("Script error".into(), Some(problem.message));
        Ok(ExceptionInfoResponse { exception_id, description, break_mode: ExceptionBreakMode::Always, details: None })
    }

    fn refer_to(&mut self, reference: Reference) -> i64 {
        self.references.push(reference);
        self.references.len() as i64
    }
}
