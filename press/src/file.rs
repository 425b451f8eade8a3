//! A file of the repository, and its place in the site.
//!
//! Every page is one folder deep, in `manual/` or `learn/`. So `../` is the site's root from all of
//! them, under whatever path it is hosted.

use std::path::Path;

use crate::error::PressError;

/// A file, by its path from the repository's root.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct File(pub String);

/// What is made of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A page of the manual.
    Chapter,
    Lesson,
    /// It is copied.
    Picture,
    /// It is listed, with numbered lines.
    Source,
}

impl File {
    /// The README, whose table of pages is the manual's contents.
    pub fn readme() -> Self {
        Self("README.md".to_owned())
    }

    /// The Markdown files of a folder, in the order of their names.
    pub fn markdown_in(folder: &str) -> Result<Vec<Self>, PressError> {
        let unread = |cause| PressError::Read { path: folder.to_owned(), cause };
        let mut files = Vec::new();
        for entry in std::fs::read_dir(folder).map_err(unread)? {
            files.push(Self(format!("{folder}/{}", entry.map_err(unread)?.file_name().display())));
        }
        files.retain(|file| file.0.ends_with(".md"));
        files.sort();
        Ok(files)
    }

    /// Its contents.
    pub fn bytes(&self) -> Result<Vec<u8>, PressError> {
        std::fs::read(&self.0).map_err(|cause| PressError::Read { path: self.0.clone(), cause })
    }

    /// Its contents, as text.
    pub fn text(&self) -> Result<String, PressError> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }

    /// What its folder and its ending make it.
    pub fn kind(&self) -> Kind {
        let folder = self.0.rsplit_once('/').map(|(folder, _)| folder);
        match (folder, self.0.rsplit('.').next()) {
            (Some("lessons"), Some("md")) => Kind::Lesson,
            (Some("docs"), Some("md")) => Kind::Chapter,
            (_, Some("png" | "svg")) => Kind::Picture,
            _ if *self == Self::readme() => Kind::Chapter,
            _ => Kind::Source,
        }
    }

    /// Its address from the site's root. A lesson's leaves out the number that orders it, so that
    /// a new lesson breaks no link to another.
    pub fn address(&self) -> String {
        let stem = Path::new(&self.0).file_stem().unwrap_or_default().to_string_lossy();
        let flat = self.0.replace('/', "-");
        match self.kind() {
            Kind::Chapter => format!("manual/{}.html", stem.to_lowercase()),
            Kind::Lesson => {
                format!("learn/{}.html", stem.split_once('-').map_or(&*stem, |it| it.1))
            }
            Kind::Picture => format!("manual/{flat}"),
            Kind::Source => format!("manual/{flat}.html"),
        }
    }

    /// Its address from any page.
    pub fn href(&self) -> String {
        format!("../{}", self.address())
    }

    /// The other file that a link in this one names, if any, and the link's `#anchor`.
    pub fn follow<'a>(&self, link: &'a str) -> Option<(Self, &'a str)> {
        let (path, anchor) = link.split_at(link.find('#').unwrap_or(link.len()));
        if path.is_empty() || path.contains(':') {
            return None;
        }
        let mut segments: Vec<&str> = self.0.split('/').collect();
        segments.pop();
        for segment in path.split('/').filter(|&segment| segment != ".") {
            match segment {
                ".." => drop(segments.pop()),
                name => segments.push(name),
            }
        }
        Some((Self(segments.join("/")), anchor))
    }

    /// Where a link in this file leads in the site. One that begins `#/` is a link of the app.
    pub fn redirect(&self, link: &str) -> String {
        match self.follow(link) {
            Some((file, anchor)) => file.href() + anchor,
            None if link.starts_with("#/") => format!("../{link}"),
            None => link.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_to_the_page_that_is_made_of_its_file() {
        for (from, link, expected) in [
            ("docs/page.md", "trace.md#the-quiz", "../manual/trace.html#the-quiz"),
            ("docs/page.md", "./../README.md", "../manual/readme.html"),
            ("docs/learn.md", "../lessons/2-blind-search.md", "../learn/blind-search.html"),
            ("README.md", "src/search/beam.rs#L4", "../manual/src-search-beam.rs.html#L4"),
            ("README.md", "docs/screenshot.png", "../manual/docs-screenshot.png"),
            ("lessons/1-parity.md", "#/solve?board=1,2/0,3", "../#/solve?board=1,2/0,3"),
            ("docs/page.md", "#layers", "#layers"),
            ("docs/page.md", "https://yew.rs/a.md#b", "https://yew.rs/a.md#b"),
        ] {
            assert_eq!(File(from.to_owned()).redirect(link), expected);
        }
    }
}
