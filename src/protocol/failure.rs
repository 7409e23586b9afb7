//! The errors of the protocol. The negative codes are JSON-RPC's own.

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::session::Error;

#[derive(Serialize)]
pub struct Failure {
    code: i32,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Json>,
}

impl Failure {
    fn new(code: i32, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: None }
    }

    pub fn not_json(error: &serde_json::Error) -> Self {
        Self::new(-32700, format!("this is not JSON ({error}); send each request whole, on one line, as UTF-8"))
    }

    pub fn not_a_request() -> Self {
        Self::new(-32600, r#"this names no method; write {"jsonrpc": "2.0", "id": 1, "method": "state"}"#)
    }

    pub fn no_method(message: String) -> Self {
        Self::new(-32601, message)
    }

    pub fn wrong_params(message: String) -> Self {
        Self::new(-32602, message)
    }

    pub fn internal() -> Self {
        Self::new(-32603, "Pell has a bug, and has dropped the fight; start or load another")
    }

    pub fn file(message: String) -> Self {
        Self::new(5, message)
    }

    pub fn no_fight() -> Self {
        Self::new(6, "no fight is running; call `start` or `load` first")
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Refused(_) => return Self::new(1, error.to_string()),
            Error::Unknown(_) => return Self::new(2, error.to_string()),
            Error::Script(_) => 3,
            Error::Content(_) => 4,
            Error::Io { .. } | Error::Save(_) => return Self::file(error.to_string()),
        };
        let problems = error.into_problems();
        let first = problems.first().map(|it| match &it.location {
            Some(at) => format!("{}:{}: {}", at.file, at.line, it.message),
            None => it.message.clone(),
        });
        Self { code, message: first.unwrap_or_default(), data: Some(json!({"problems": problems})) }
    }
}
