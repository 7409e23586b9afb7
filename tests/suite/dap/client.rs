//! Just enough of an editor to talk to `pell dap`.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Folder, HEX};

pub struct Client {
    pub folder: Folder,
    adapter: Child,
    input: BufReader<ChildStdout>,
    events: VecDeque<Value>,
    /// All that it has printed in the debug console.
    pub output: String,
    sent: u64,
}

impl Client {
    pub fn new(folder: Folder) -> Self {
        let mut pell = Command::new(env!("CARGO_BIN_EXE_pell"));
        let mut adapter = pell.arg("dap").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let input = BufReader::new(adapter.stdout.take().unwrap());
        let mut client = Self { folder, adapter, input, events: VecDeque::new(), output: String::new(), sent: 0 };
        client.ask("initialize", json!({"adapterID": "pell"}));
        client
    }

    /// Launches `tests/t.yaml` with these breakpoints in the hex.
    pub fn launch(folder: Folder, breakpoints: Value) -> Self {
        let mut client = Self::new(folder);
        client.set_breakpoints(breakpoints);
        client.start(json!({}));
        client
    }

    pub fn start(&mut self, mut options: Value) {
        options["root"] = json!(self.folder.root());
        options.as_object_mut().unwrap().entry("scenario").or_insert("tests/t.yaml".into());
        self.ask("launch", options);
        self.ask("configurationDone", Value::Null);
    }

    pub fn set_breakpoints(&mut self, breakpoints: Value) -> Value {
        let source = json!({"path": self.folder.path(HEX)});
        self.ask("setBreakpoints", json!({"source": source, "breakpoints": breakpoints}))["breakpoints"].clone()
    }

    /// Gives the whole response.
    pub fn request(&mut self, command: &str, arguments: Value) -> Value {
        self.sent += 1;
        let text = json!({"seq": self.sent, "type": "request", "command": command, "arguments": arguments}).to_string();
        write!(self.adapter.stdin.as_ref().unwrap(), "Content-Length: {}\r\n\r\n{text}", text.len()).unwrap();
        loop {
            match self.read() {
                response if response["request_seq"] == self.sent => {
                    assert_eq!(response["command"], command);
                    return response;
                }
                event => self.events.push_back(event),
            }
        }
    }

    /// Gives the body of a response that must be a success.
    #[track_caller]
    pub fn ask(&mut self, command: &str, arguments: Value) -> Value {
        let response = self.request(command, arguments);
        assert_eq!(response["success"], true, "{response}");
        response["body"].clone()
    }

    /// Waits for it to stop or to exit, and gives the reason and the top frame's line, or "exit" and the code.
    pub fn halt(&mut self) -> (String, u64) {
        loop {
            let event = self.events.pop_front().unwrap_or_else(|| self.read());
            match event["event"].as_str() {
                Some("exited") => return ("exit".into(), event["body"]["exitCode"].as_u64().unwrap()),
                Some("stopped") => {
                    let line = self.stack()[0]["line"].as_u64().unwrap();
                    return (event["body"]["reason"].as_str().unwrap().into(), line);
                }
                _ => {}
            }
        }
    }

    pub fn go(&mut self, command: &str) -> (String, u64) {
        self.ask(command, json!({"threadId": 1}));
        self.halt()
    }

    /// The line after each of some steps, which are separated by spaces.
    pub fn walk(&mut self, commands: &str) -> Vec<u64> {
        commands.split(' ').map(|command| self.go(command).1).collect()
    }

    pub fn stack(&mut self) -> Vec<Value> {
        self.ask("stackTrace", json!({"threadId": 1}))["stackFrames"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn value(&mut self, expression: &str) -> String {
        self.ask("evaluate", json!({"expression": expression}))["result"].as_str().unwrap().into()
    }

    /// Each as `name = value`. The path starts with a scope of the top frame.
    pub fn variables(&mut self, path: &[&str]) -> Vec<String> {
        let frame = self.stack()[0]["id"].clone();
        let mut found = self.ask("scopes", json!({"frameId": frame}))["scopes"].clone();
        for name in path {
            let holder = found.as_array().unwrap().iter().find(|it| it["name"] == *name).unwrap();
            found =
                self.ask("variables", json!({"variablesReference": holder["variablesReference"]}))["variables"].clone();
        }
        let text = |it: &Value| format!("{} = {}", it["name"].as_str().unwrap(), it["value"].as_str().unwrap());
        found.as_array().unwrap().iter().map(text).collect()
    }

    fn read(&mut self) -> Value {
        let mut header = String::new();
        (0..2).for_each(|_| assert!(self.input.read_line(&mut header).unwrap() > 0, "the adapter has gone"));
        let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
        self.input.read_exact(&mut body).unwrap();
        let message: Value = serde_json::from_slice(&body).unwrap();
        self.output += message["body"]["output"].as_str().unwrap_or_default();
        message
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.adapter.kill().and_then(|()| self.adapter.wait());
    }
}
