//! JSON-RPC 2.0 over a project and one fight, for a game in another language. `docs/protocol.md` lists the methods.

mod failure;
mod methods;
mod params;
pub mod shown;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use serde_json::{Value as Json, json};

use crate::content::unknown;
use crate::session::{Project, Scenario, Session, Setting, Snapshot};
use failure::Failure;
use methods::METHODS;
use params::Params;

/// Answers JSON-RPC messages. It has only the built-in packs until a request opens a project.
#[derive(Default)]
pub struct Server {
    pub(crate) root: Option<PathBuf>,
    /// For each fight, unless its request gives others.
    pub(crate) seed: Option<u64>,
    pub(crate) settings: Vec<Setting>,
    /// Read when it is first needed.
    project: Option<Project>,
    fight: Option<Fight>,
}

struct Fight {
    scenario: Scenario,
    session: Session,
    /// Where in the trace the events that have not been sent begin.
    unsent: usize,
    snapshots: BTreeMap<String, Snapshot>,
}

impl Server {
    /// The answer to a request or a batch of them, on one line. A notification has none. It never panics.
    pub fn answer(&mut self, message: &[u8]) -> Option<String> {
        // .NET's writers put a byte-order mark before the first line.
        let message = message.strip_prefix("\u{feff}".as_bytes()).unwrap_or(message);
        let answer = match serde_json::from_slice(message) {
            Ok(Json::Array(batch)) if !batch.is_empty() => {
                let answers: Vec<_> = batch.iter().filter_map(|request| self.answer_one(request)).collect();
                (!answers.is_empty()).then_some(Json::Array(answers))
            }
            Ok(request) => self.answer_one(&request),
            Err(error) => Some(response(&Json::Null, Err(Failure::not_json(&error)))),
        };
        answer.map(|it| it.to_string())
    }

    fn answer_one(&mut self, request: &Json) -> Option<Json> {
        let id = request.get("id");
        let Some(method) = request.get("method").and_then(Json::as_str) else {
            return Some(response(id.unwrap_or(&Json::Null), Err(Failure::not_a_request())));
        };
        let result = catch_unwind(AssertUnwindSafe(|| self.call(method, request.get("params"))));
        let result = result.unwrap_or_else(|_| {
            (self.project, self.fight) = (None, None);
            Err(Failure::internal())
        });
        id.map(|id| response(id, result))
    }

    fn call(&mut self, name: &str, params: Option<&Json>) -> Result<Json, Failure> {
        let missing = || Failure::no_method(unknown("method", name, METHODS.iter().map(|(name, ..)| *name)));
        let (_, known, method) = METHODS.iter().find(|(known, ..)| *known == name).ok_or_else(missing)?;
        method(self, &Params::of(params, known)?)
    }

    fn project(&mut self) -> &Project {
        self.project.get_or_insert_with(|| self.root.as_ref().map_or_else(Project::built_in, Project::open))
    }

    fn fight(&mut self) -> Result<&mut Fight, Failure> {
        self.fight.as_mut().ok_or_else(Failure::no_fight)
    }
}

fn response(id: &Json, result: Result<Json, Failure>) -> Json {
    let mut response = json!({"jsonrpc": "2.0", "id": id});
    match result {
        Ok(result) => response["result"] = result,
        Err(failure) => response["error"] = json!(failure),
    }
    response
}
