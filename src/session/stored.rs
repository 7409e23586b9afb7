//! Reading and writing the files that Pell keeps.

use std::io::Write;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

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
pub fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Ok(existing) = std::fs::metadata(&path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
