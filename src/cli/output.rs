//! Where results go: standard output, or a file that a flag names.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::console::{Ending, ExitStatus, Failure, is_reader_gone};
use crate::report::BYTE_ORDER_MARK;

/// A file that results are to be saved in.
pub(super) struct OutputFile {
    pub path: PathBuf,
    /// The flag that names it.
    pub flag: &'static str,
    /// Whether it gets a byte-order mark.
    pub is_csv: bool,
}

/// The values of `--format` that a file's ending suggests, the likeliest first.
pub(super) fn formats_of(path: &Path) -> &'static [&'static str] {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("csv") => &["csv"],
        Some("json" | "jsonl") => &["json"],
        Some("md") => &["markdown"],
        Some("tex") => &["latex", "tikz"],
        Some("html" | "htm") => &["html"],
        Some("svg") => &["svg"],
        Some("zip") => &["frames"],
        Some("dot" | "gv") => &["dot"],
        _ => &[],
    }
}

/// Lets a command write its results to `out`, through a buffer.
pub(super) fn write_to(out: impl Write, command: impl FnOnce(&mut dyn Write) -> Ending) -> Ending {
    let mut out = BufWriter::new(out);
    let exit = command(&mut out)?;
    match out.flush() {
        Err(error) if !is_reader_gone(&error) => Err(error.into()),
        _ => Ok(exit),
    }
}

impl OutputFile {
    /// Refuses a file that is also one of a command's `arguments` or `streams`.
    pub fn check_apart<'a>(
        &self,
        mut arguments: impl Iterator<Item = &'a Path>,
        streams: &[fn() -> io::Result<Handle>],
    ) -> Result<(), Failure> {
        // Opening a pipe to identify it would wait for its other end.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let (own, place) = (handle(&self.path), path::absolute(&self.path).ok());
        let is_own = |other: Option<Handle>| own.is_some() && other == own;
        let names_it = |path: &Path| is_own(handle(path)) || path::absolute(path).ok() == place;
        match arguments.any(names_it) || streams.iter().any(|stream| is_own(stream().ok())) {
            true => Err(Failure::OwnFile(self.path.display().to_string(), self.flag)),
            false => Ok(()),
        }
    }

    /// Lets a command write its results here. What the file held stays until they are whole, and for
    /// good if the command fails.
    pub fn save(&self, command: impl FnOnce(&mut dyn Write) -> Ending) -> Ending {
        self.replace(command).map_err(|failure| match failure {
            Failure::Output(error) => Failure::Unwritable(self.path.display().to_string(), error),
            failure => failure,
        })
    }

    /// Does that, with errors that don't name the file.
    fn replace(&self, command: impl FnOnce(&mut dyn Write) -> Ending) -> Ending {
        let path = match File::options().write(true).open(&self.path) {
            // A device or a pipe is written to, never replaced.
            Ok(file) if !file.metadata()?.is_file() => return write_to(file, command),
            // Likewise a link keeps leading to its file.
            Ok(_) => fs::canonicalize(&self.path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => self.path.clone(),
            Err(error) => return Err(error.into()),
        };
        let mut file = AtomicWriteFile::open(path)?;
        let mark = if self.is_csv { BYTE_ORDER_MARK } else { "" };
        file.write_all(mark.as_bytes())?;
        let exit = write_to(&mut file, command)?;
        if exit == ExitStatus::Done || file.metadata()?.len() > mark.len() as u64 {
            file.commit()?;
        }
        Ok(exit)
    }
}
