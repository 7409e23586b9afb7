//! Messages as bytes. The crate's own server is not used, as it cannot answer a request that it fails to parse.

use std::io::{BufRead, Read, Write};

use emmy_dap_types::base_message::{BaseMessage, Sendable};
use emmy_dap_types::events::{Event, OutputEventBody};
use emmy_dap_types::responses::{Response, ResponseBody, ResponseMessage};
use emmy_dap_types::types::OutputEventCategory;
use serde_json::{Value, json};

/// The next message, which is null if it is not JSON. There is none once the input has ended.
pub fn read(input: &mut impl BufRead) -> Option<Value> {
    let mut length = None;
    loop {
        let mut header = String::new();
        input.read_line(&mut header).ok().filter(|bytes| *bytes > 0)?;
        match (header.trim().strip_prefix("Content-Length:"), length) {
            (Some(digits), _) => length = digits.trim().parse().ok(),
            (None, Some(length)) if header.trim().is_empty() => {
                let mut body = Vec::new();
                input.take(length).read_to_end(&mut body).ok()?;
                return Some(serde_json::from_slice(&body).unwrap_or_default());
            }
            (None, _) => {}
        }
    }
}

#[derive(Default)]
pub struct Output {
    sent: i64,
}

impl Output {
    pub fn event(&mut self, event: Event) {
        self.send(Sendable::Event(event), None);
    }

    /// A line for the editor's debug console.
    pub fn say(&mut self, category: OutputEventCategory, text: &str) {
        let body = OutputEventBody { category: Some(category), output: format!("{text}\n"), ..Default::default() };
        self.event(Event::Output(body));
    }

    pub fn respond(&mut self, request: &Value, result: Result<ResponseBody, String>) {
        let response = Response {
            request_seq: request["seq"].as_i64().unwrap_or_default(),
            success: result.is_ok(),
            message: result.as_ref().err().cloned().map(ResponseMessage::Error),
            body: result.ok(),
            error: None,
        };
        self.send(Sendable::Response(response), Some(&request["command"]));
    }

    /// A response must name its command even if it has no body, which the crate's type cannot do.
    fn send(&mut self, message: Sendable, command: Option<&Value>) {
        self.sent += 1;
        let mut message = json!(BaseMessage { seq: self.sent, message });
        if let Some(command) = command {
            message["command"] = command.clone();
        }
        let (text, mut output) = (message.to_string(), std::io::stdout().lock());
        // If the editor has gone, the input ends too.
        let _ = write!(output, "Content-Length: {}\r\n\r\n{text}", text.len()).and_then(|()| output.flush());
    }
}
