//! What can go wrong in a session.

use std::path::PathBuf;
use std::sync::Arc;

use crate::content::{Problem, Problems};

/// Why a session did not do what it was asked. In every case it is as it was before.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The rules do not allow it, for this reason.
    #[error("{0}")]
    Refused(String),
    /// A name or a typed command means nothing here, as this message explains.
    #[error("{0}")]
    Unknown(String),
    /// A save could not be read from the disk.
    #[error("cannot load {}: {source}", path.display())]
    Io {
        /// As it was given.
        path: PathBuf,
        /// What the system said.
        source: Arc<std::io::Error>,
    },
    /// A save is damaged, or from a newer Pell.
    #[error("{0}")]
    Save(String),
    /// A script failed while it ran.
    #[error("{0}")]
    Script(Problem),
    /// The content or the scenario does not load.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))]
    Content(Vec<Problem>),
}

impl Error {
    /// In one line: the reason, or the first problem.
    pub(crate) fn summary(self) -> String {
        self.into_problems().into_iter().next().map(|problem| problem.message).unwrap_or_default()
    }

    pub(crate) fn into_problems(self) -> Vec<Problem> {
        match self {
            Self::Script(problem) => vec![problem],
            Self::Content(problems) => problems,
            other => vec![Problem::new(other.to_string())],
        }
    }
}

impl From<Problems> for Error {
    fn from(problems: Problems) -> Self {
        Self::Content(problems.into_sorted())
    }
}
