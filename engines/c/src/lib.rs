//! Pell as a C library. It takes the messages that `pell serve` does.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use pell::Server;

/// Scripts may call deeply, and a game's own threads often have 1 MiB.
const STACK_BYTES: usize = 8 << 20;
/// Waking a thread takes longer than most calls do, so each side stays awake for this long.
const STAY_AWAKE: Duration = Duration::from_micros(200);
const LOST: &CStr =
    cr#"{"jsonrpc":"2.0","id":null,"error":{"code":-32603,"message":"this Pell is null or has stopped; make a new one"}}"#;

/// One project and one fight. They run on a thread of their own, so any thread may call.
pub struct Pell {
    line: Mutex<Line>,
    thread: JoinHandle<()>,
}

struct Line {
    requests: Sender<Vec<u8>>,
    answers: Receiver<CString>,
    /// Kept for the caller to read.
    last_answer: CString,
}

fn receive<T>(channel: &Receiver<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < STAY_AWAKE {
        match channel.try_recv() {
            Err(TryRecvError::Empty) => thread::yield_now(),
            result => return result.ok(),
        }
    }
    channel.recv().ok()
}

/// Makes a Pell that has the built-in packs and no fight. Gives null if the system has no thread to spare.
#[unsafe(no_mangle)]
pub extern "C" fn pell_new() -> *mut Pell {
    let ((requests, inbox), (outbox, answers)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    let serve = move || {
        let mut server = Server::default();
        while let Some(request) = receive(&inbox) {
            // JSON has no zero bytes.
            let _ = outbox.send(server.answer(&request).and_then(|it| CString::new(it).ok()).unwrap_or_default());
        }
    };
    let line = Mutex::new(Line { requests, answers, last_answer: CString::default() });
    let thread = thread::Builder::new().name("pell".into()).stack_size(STACK_BYTES).spawn(serve);
    thread.map_or(std::ptr::null_mut(), |thread| Box::into_raw(Box::new(Pell { line, thread })))
}

/// Gives the answer to a JSON-RPC request, both in UTF-8. It is never null, and is empty for a notification. Do not
/// free it: it lasts until this Pell is called again or freed.
///
/// # Safety
///
/// `pell` must be null, or come from `pell_new` and not have been freed. `request` must be null or end in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pell_call(pell: *mut Pell, request: *const c_char) -> *const c_char {
    // SAFETY: the caller promises that each is null or valid.
    let (pell, request) = unsafe { (pell.as_ref(), if request.is_null() { c"" } else { CStr::from_ptr(request) }) };
    let call = || {
        let mut line = pell?.line.lock().ok()?;
        line.requests.send(request.to_bytes().into()).ok()?;
        line.last_answer = receive(&line.answers)?;
        Some(line.last_answer.as_ptr())
    };
    catch_unwind(AssertUnwindSafe(call)).ok().flatten().unwrap_or(LOST.as_ptr())
}

/// Ends its fight, and frees it.
///
/// # Safety
///
/// `pell` must be null, or come from `pell_new`, be in no call, and never be used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pell_free(pell: *mut Pell) {
    if !pell.is_null() {
        // SAFETY: the caller gives back what `pell_new` made.
        let Pell { line, thread } = *unsafe { Box::from_raw(pell) };
        drop(line);
        let _ = thread.join();
    }
}
