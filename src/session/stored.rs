//! Reading and writing the files that Pell keeps.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tempfile::{Builder, TempPath};

const TEMPORARY_PREFIX: &str = ".pell-writing-";
/// No write takes this long, so a temporary file of this age was left by a Pell that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Reads JSON whose `format` is at most `newest`. `damaged` words the error for anything but a newer format.
pub fn read_stored<T: DeserializeOwned>(
    json: &[u8],
    newest: u64,
    damaged: impl Fn(String) -> String,
) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let damaged = |error: serde_json::Error| damaged(error.to_string());
    match serde_json::from_slice(json).map_err(damaged)? {
        Header { format } if format > newest => {
            Err(format!("it has format {format}, and this Pell reads up to {newest}; open it with a newer Pell"))
        }
        _ => serde_json::from_slice(json).map_err(damaged),
    }
}

/// Writes beside the file and then renames, so that it is at all times either the old or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    remove_abandoned(folder);
    let fill = |mut file: &File| {
        file.write_all(bytes)?;
        if let Ok(existing) = fs::metadata(&path) {
            file.set_permissions(existing.permissions())?;
        }
        file.sync_all()
    };
    #[cfg(target_os = "linux")]
    let written = write_unnamed(folder, fill).or_else(|_| write_named(folder, fill))?;
    #[cfg(not(target_os = "linux"))]
    let written = write_named(folder, fill)?;
    written.persist(path).map_err(|failure| failure.error)
}

fn write_named(folder: &Path, fill: impl Fn(&File) -> io::Result<()>) -> io::Result<TempPath> {
    let file = Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, |path| File::create_new(path))?;
    fill(file.as_file()).map(|()| file.into_temp_path())
}

/// The file gets a name only once it is whole, so a kill leaves nothing behind. Not every file system can do this.
#[cfg(target_os = "linux")]
fn write_unnamed(folder: &Path, fill: impl Fn(&File) -> io::Result<()>) -> io::Result<TempPath> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    let file = File::from(open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, Mode::from(0o666))?);
    fill(&file)?;
    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |path: &Path| Ok(linkat(CWD, &source, CWD, path, AtFlags::SYMLINK_FOLLOW)?);
    Ok(Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, link)?.into_temp_path())
}

fn remove_abandoned(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)) {
        let age = entry.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
