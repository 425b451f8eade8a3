//! The frames of a deck as one ZIP file.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Frames that are numbered as they are added: `step-000.svg`, `step-001.svg` and so on.
pub(crate) struct FrameArchive {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    extension: &'static str,
    count: u32,
}

impl FrameArchive {
    /// An empty archive, for files with an extension.
    pub fn new(extension: &'static str) -> Self {
        Self { zip: ZipWriter::new(Cursor::default()), extension, count: 0 }
    }

    /// Adds the next frame.
    pub fn add(&mut self, frame: &[u8]) -> io::Result<()> {
        let name = format!("step-{:03}.{}", self.count, self.extension);
        self.count += 1;
        self.zip.start_file(name, SimpleFileOptions::default())?;
        self.zip.write_all(frame)
    }

    /// The whole file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.zip.finish()?.into_inner())
    }
}
