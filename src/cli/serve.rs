use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use super::Options;
use super::output::{note, remark, status};
use crate::protocol::Server;

/// Until its input ends, or nobody reads its output.
pub fn serve(Options { root, seed, set, .. }: Options) -> ExitCode {
    let (mut server, mut output) = (Server::default(), io::stdout().lock());
    (server.root, server.seed, server.settings) = (Some(root), seed, set);
    for line in io::stdin().lock().split(b'\n') {
        let line = match line {
            Ok(line) if line.trim_ascii().is_empty() => continue,
            Ok(line) => line,
            Err(error) => {
                remark(format_args!("Cannot read the input: {error}."));
                return status(false);
            }
        };
        // In one write, so that the game wakes only once.
        if let Some(Err(error)) = server.answer(&line).map(|answer| output.write_all((answer + "\n").as_bytes())) {
            note(Err(error));
            break;
        }
    }
    status(true)
}
