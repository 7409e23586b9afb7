//! The adapter's state, and which request does what.

use std::collections::VecDeque;
use std::path::PathBuf;

use emmy_dap_types::events::Event;
use emmy_dap_types::requests::{Command, LaunchRequestArguments};
use emmy_dap_types::responses::{
    ContinueResponse, ResponseBody, SetBreakpointsResponse, SetExceptionBreakpointsResponse, SourceResponse,
    ThreadsResponse,
};
use emmy_dap_types::types::{Capabilities, ExceptionBreakpointsFilter, Thread};
use serde_json::{Value, json};

use super::inspection::Reference;
use super::launch::{Arguments, Defaults, Plan};
use super::running::{Fight, Order};
use super::sources::Sources;
use super::wire::Output;
use crate::debugger::Motion;

/// Scripts run on one thread.
pub const THREAD: i64 = 1;

pub struct Adapter {
    pub output: Output,
    pub root: PathBuf,
    defaults: Defaults,
    pub launch: Arguments,
    pub sources: Sources,
    pub stops_at_errors: bool,
    /// For "run without debugging".
    pub never_stops: bool,
    /// The scenarios that have yet to be played.
    pub plans: VecDeque<Plan>,
    pub fight: Option<Fight>,
    pub has_failed: bool,
    /// What each `variablesReference` stands for, counted from 1. They last until the next stop.
    pub references: Vec<Reference>,
    is_configured: bool,
    pub is_disconnected: bool,
}

impl Adapter {
    pub fn new(root: PathBuf, defaults: Defaults) -> Self {
        Self {
            output: Output::default(),
            root,
            defaults,
            launch: Arguments::default(),
            sources: Sources::default(),
            stops_at_errors: true,
            never_stops: false,
            plans: VecDeque::new(),
            fight: None,
            has_failed: false,
            references: Vec::new(),
            is_configured: false,
            is_disconnected: false,
        }
    }

    pub fn is_running(&self) -> bool {
        self.fight.as_ref().map_or(self.is_configured && !self.plans.is_empty(), Fight::is_running)
    }

    /// Answers a request, and then does what it asks for.
    pub fn handle(&mut self, mut message: Value) {
        if message["type"] != "request" {
            return;
        }
        // The crate wants arguments even where all of them are optional.
        if message["arguments"].is_null() {
            message["arguments"] = json!({});
        }
        let command = serde_json::from_value::<Command>(message.clone());
        let command = command
            .map_err(|_| format!("Pell cannot read this `{}` request", message["command"].as_str().unwrap_or("?")));
        let (order, is_first) =
            (command.as_ref().ok().and_then(order_of), matches!(command, Ok(Command::Initialize(_))));
        let result = command.and_then(|command| self.answer(command));
        let order = order.filter(|_| result.is_ok());
        self.output.respond(&message, result);
        if is_first {
            self.output.event(Event::Initialized);
        }
        if let Some(order) = order {
            self.obey(order);
        }
    }

    fn answer(&mut self, command: Command) -> Result<ResponseBody, String> {
        if matches!(order_of(&command), Some(Order::Step(_) | Order::Continue | Order::Reverse)) {
            self.stopped()?;
        }
        Ok(match command {
            Command::Initialize(client) => {
                self.sources.line_offset = if client.lines_start_at1 == Some(false) { -1 } else { 0 };
                ResponseBody::Initialize(capabilities())
            }
            Command::Launch(arguments) => self.launch(arguments).map(|()| ResponseBody::Launch)?,
            Command::ConfigurationDone => {
                self.is_configured = true;
                ResponseBody::ConfigurationDone
            }
            Command::SetBreakpoints(arguments) => ResponseBody::SetBreakpoints(SetBreakpointsResponse {
                breakpoints: self.sources.set_breakpoints(arguments),
            }),
            Command::SetExceptionBreakpoints(arguments) => {
                self.stops_at_errors = !arguments.filters.is_empty();
                ResponseBody::SetExceptionBreakpoints(SetExceptionBreakpointsResponse::default())
            }
            Command::Threads => {
                ResponseBody::Threads(ThreadsResponse { threads: vec![Thread { id: THREAD, name: "Scripts".into() }] })
            }
            Command::Source(arguments) => {
                let reference = arguments.source.and_then(|it| it.source_reference).map(i64::from);
                let file = self.sources.built_in(reference.unwrap_or(arguments.source_reference));
                let content = file.ok_or("there is no such script")?.text.clone();
                ResponseBody::Source(SourceResponse { content, mime_type: Some("text/x-lua".into()) })
            }
            Command::StackTrace(arguments) => ResponseBody::StackTrace(self.stack_trace(&arguments)?),
            Command::Scopes(arguments) => ResponseBody::Scopes(self.scopes(arguments.frame_id)?),
            Command::Variables(arguments) => ResponseBody::Variables(self.variables(arguments.variables_reference)?),
            Command::Evaluate(arguments) => ResponseBody::Evaluate(self.evaluate(arguments)?),
            Command::ExceptionInfo(_) => ResponseBody::ExceptionInfo(self.exception_info()?),
            Command::Continue(_) => ResponseBody::Continue(ContinueResponse { all_threads_continued: Some(true) }),
            Command::ReverseContinue(_) => ResponseBody::ReverseContinue,
            Command::Next(_) => ResponseBody::Next,
            Command::StepIn(_) => ResponseBody::StepIn,
            Command::StepOut(_) => ResponseBody::StepOut,
            Command::StepBack(_) => ResponseBody::StepBack,
            Command::Pause(_) => ResponseBody::Pause,
            Command::Terminate(_) => ResponseBody::Terminate,
            Command::Disconnect(_) => {
                self.is_disconnected = true;
                ResponseBody::Disconnect
            }
            Command::Attach(_) => return Err("Pell cannot attach to a running fight; use `launch`".into()),
            _ => return Err("Pell's debugger does not offer this".into()),
        })
    }

    fn launch(&mut self, arguments: LaunchRequestArguments) -> Result<(), String> {
        self.never_stops = arguments.no_debug == Some(true);
        self.launch = serde_json::from_value(arguments.additional_data.unwrap_or(json!({})))
            .map_err(|error| format!("cannot read the launch configuration: {error}"))?;
        let root = self.launch.root.as_ref().unwrap_or(&self.root);
        self.root = std::path::absolute(root)
            .ok()
            .filter(|it| it.is_dir())
            .ok_or(format!("{} is not a folder", root.display()))?;
        self.plans = self.launch.plans(&self.root, &self.defaults).map_err(|error| error.to_string())?.into();
        self.fight = None;
        Ok(())
    }
}

fn order_of(command: &Command) -> Option<Order> {
    Some(match command {
        Command::Continue(_) => Order::Continue,
        Command::ReverseContinue(_) => Order::Reverse,
        Command::Next(_) => Order::Step(Motion::Over),
        Command::StepIn(_) => Order::Step(Motion::Into),
        Command::StepOut(_) => Order::Step(Motion::Out),
        Command::StepBack(_) => Order::Step(Motion::Back),
        Command::Pause(_) => Order::Pause,
        Command::Terminate(_) => Order::Terminate,
        _ => return None,
    })
}

fn capabilities() -> Capabilities {
    let errors = ExceptionBreakpointsFilter {
        filter: "errors".into(),
        label: "Script errors".into(),
        default: Some(true),
        ..Default::default()
    };
    Capabilities {
        supports_configuration_done_request: Some(true),
        supports_conditional_breakpoints: Some(true),
        supports_log_points: Some(true),
        supports_evaluate_for_hovers: Some(true),
        supports_step_back: Some(true),
        supports_exception_info_request: Some(true),
        supports_terminate_request: Some(true),
        exception_breakpoint_filters: Some(vec![errors]),
        ..Default::default()
    }
}
