//! Prints the manual and the lessons as static pages. `Trunk.toml` runs it from the repository's
//! root, and gives it the site's folder.
//!
//! | File | Does |
//! | --- | --- |
//! | [`file`] | Says where each file of the repository goes in the site |
//! | [`markdown`] | Turns Markdown into HTML whose links lead there |
//! | [`layout`] | Puts the site's frame round a page |
//! | [`manual`] | Draws the manual, and the source files that it links to |
//! | [`lesson`], [`learn`] | Read a lesson, and draw it |

mod error;
mod file;
mod layout;
mod learn;
mod lesson;
mod manual;
mod markdown;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use error::PressError;
use file::{File, Kind};
use lesson::Lesson;
use manual::Contents;
use markdown::Document;

/// Writes one file of the site.
fn write(site: &Path, address: &str, contents: impl AsRef<[u8]>) -> Result<(), PressError> {
    let path = site.join(address);
    let folder = path.parent().unwrap_or(site);
    let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, contents));
    written.map_err(|cause| PressError::Write { path, cause })
}

/// Prints every page, and then every other file that one of them links to.
fn print(site: &Path) -> Result<(), PressError> {
    let readme = Document::read(File::readme())?;
    let (chapters, lessons) = (Document::read_all("docs")?, Document::read_all("lessons")?);

    let contents = Contents::of(&readme, &chapters);
    write(site, "manual/index.html", manual::index(&contents).0)?;
    for chapter in chapters.iter().chain([&readme]) {
        write(site, &chapter.file.address(), manual::chapter(chapter, &contents).0)?;
    }

    let course = lessons.iter().map(Lesson::of).collect::<Result<Vec<_>, _>>()?;
    write(site, "learn/index.html", learn::index(&course).0)?;
    for (place, lesson) in lessons.iter().enumerate() {
        write(site, &lesson.file.address(), learn::page(&course, place).0)?;
    }

    let documents = chapters.iter().chain(&lessons).chain([&readme]);
    for file in documents.flat_map(Document::linked_files).collect::<BTreeSet<_>>() {
        match file.kind() {
            Kind::Chapter | Kind::Lesson => {}
            Kind::Picture => write(site, &file.address(), file.bytes()?)?,
            Kind::Source => {
                write(site, &file.address(), manual::listing(&file, &file.text()?, &contents).0)?;
            }
        }
    }
    Ok(())
}

/// Prints into the folder that the one argument names.
fn main() -> ExitCode {
    let site = std::env::args_os().nth(1).map(PathBuf::from).ok_or(PressError::Usage);
    match site.and_then(|site| print(&site)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("press: {error}");
            ExitCode::FAILURE
        }
    }
}
