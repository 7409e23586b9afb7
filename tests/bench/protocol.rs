//! What a call costs a game in another language, beside the same call in Rust.

#[path = "../../engines/c/src/lib.rs"]
mod library;

use std::ffi::{CStr, CString};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use divan::Bencher;
use serde_json::json;

use crate::{duel, start};

const ROUTES: [&str; 2] = ["C library", "pell serve"];

fn request(method: &str, params: serde_json::Value) -> CString {
    CString::new(format!("{}\n", json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))).unwrap()
}

/// Starts the duel, and gives a function that makes one call. It panics on an error.
fn connect(route: &str) -> Box<dyn FnMut(&CStr)> {
    let is_result = |answer: &[u8]| assert!(answer.starts_with(br#"{"jsonrpc":"2.0","id":1,"result""#));
    let mut call: Box<dyn FnMut(&CStr)> = if route == ROUTES[0] {
        let pell = library::pell_new();
        // SAFETY: it is never freed, and each answer is read before the next call.
        Box::new(move |it| is_result(unsafe { CStr::from_ptr(library::pell_call(pell, it.as_ptr())) }.to_bytes()))
    } else {
        let mut pell = Command::new(env!("CARGO_BIN_EXE_pell"));
        let mut child = pell.arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::spawn(move || child.wait());
        Box::new(move |it| {
            let mut answer = Vec::new();
            input.write_all(it.to_bytes()).and_then(|()| output.read_until(b'\n', &mut answer)).unwrap();
            is_result(&answer);
        })
    };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("duel.yaml"), duel("")).unwrap();
    call(&request("start", json!({"scenario": folder.path().join("duel.yaml")})));
    call
}

/// `await_turn` and `submit`, with the trace on, as it is for a game.
#[divan::bench(sample_size = 100)]
fn two_calls_in_rust(bencher: Bencher) {
    let mut session = start(&duel(""));
    session.set_tracing(true);
    let (hero, bump) = (session.labelled("H").unwrap(), session.parse("move east").unwrap());
    bencher.bench_local(|| {
        session.await_turn(hero).unwrap();
        session.submit(hero, &bump).unwrap();
    });
}

#[divan::bench(args = ROUTES, sample_size = 100)]
fn two_calls(bencher: Bencher, route: &str) {
    let mut call = connect(route);
    let (wait, bump) = (json!({"actor": "H"}), json!({"actor": "H", "command": "move east"}));
    let requests = [request("await_turn", wait), request("submit", bump)];
    bencher.bench_local(|| requests.iter().for_each(|it| call(it)));
}

/// `status` does next to no work, so this is the cost of the call alone.
#[divan::bench(args = ROUTES, sample_size = 100)]
fn empty_call(bencher: Bencher, route: &str) {
    let (mut call, status) = (connect(route), request("status", json!({})));
    bencher.bench_local(|| call(&status));
}

/// The same as the first call of a frame, when Pell has gone to sleep.
#[divan::bench(args = ROUTES, sample_size = 1)]
fn empty_call_after_a_frame(bencher: Bencher, route: &str) {
    let (mut call, status) = (connect(route), request("status", json!({})));
    bencher.with_inputs(|| std::thread::sleep(Duration::from_millis(16))).bench_local_values(|()| call(&status));
}
