//! The manual is true: its commands run, and its links lead somewhere.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The README and each page of the manual, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = manual.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let with_text = |path: PathBuf| (path.clone(), std::fs::read_to_string(path).unwrap());
    paths.chain([root.join("README.md")]).map(with_text).collect()
}

/// Each page's `sh` blocks that call slidelab run in order, in a folder of their own. Status 1 is
/// an answer (no solution, a wrong trace), so only a higher one fails.
#[test]
fn every_command_in_the_manual_runs() {
    const PRELUDE: &str =
        "slidelab() { \"$SLIDELAB\" \"$@\" || [ $? -le 1 ] || touch \"$FAILED\"; }\nset -e\n";
    let mut blocks_run = 0;
    for (path, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in blocks.filter(|block| block.lines().any(|line| line.contains("slidelab "))) {
            let failed = folder.path().join("failed");
            let output = Command::new("sh")
                .args(["-c", &format!("{PRELUDE}{block}")])
                .env("SLIDELAB", env!("CARGO_BIN_EXE_slidelab"))
                .envs([("FAILED", failed.as_path()), ("HOME", folder.path())])
                .current_dir(&folder)
                .stdin(Stdio::null())
                .output()
                .unwrap();
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.success() && !failed.exists(),
                "{}:\n{block}\n{errors}",
                path.display()
            );
            blocks_run += 1;
        }
    }
    assert!(blocks_run >= 3);
}

#[test]
fn every_link_between_pages_leads_to_a_file() {
    for (path, text) in pages() {
        for target in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let exists =
                target.contains("://") || path.with_file_name(target).exists() || target.is_empty();
            assert!(exists, "{} links to {target}", path.display());
        }
    }
}

/// That table is also the contents of the site's manual.
#[test]
fn the_readme_lists_every_page_of_the_manual() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    for (path, _) in pages().iter().filter(|(path, _)| !path.ends_with("README.md")) {
        let cell = format!("](docs/{}) |", path.file_name().unwrap().display());
        assert!(readme.contains(&cell), "the README's table lacks {}", path.display());
    }
}

/// Such a link is written as [`name`](file.rs#L12).
#[test]
fn every_link_into_the_source_lands_on_the_function_that_it_names() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    let links = readme.split("[`").filter_map(|rest| rest.split(')').next()?.split_once("`](src/"));
    let mut checked = 0;
    for (name, target) in links {
        let (file, line) = target.split_once("#L").unwrap();
        let source = std::fs::read_to_string(Path::new("src").join(file)).unwrap();
        let defines = |text: &str| text.replace('<', "(").contains(&format!("fn {name}("));
        let found = source.lines().position(defines).unwrap();
        assert_eq!(line, (found + 1).to_string(), "the line of {name} in {file}");
        checked += 1;
    }
    assert!(checked >= 3);
}
