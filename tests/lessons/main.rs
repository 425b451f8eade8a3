//! The lessons are true. Each test runs its lesson's own links through the command line, and quotes
//! the lesson with the figures that it got.

#![cfg(not(target_arch = "wasm32"))]

mod admissibility;
mod blind_search;
mod costs;
mod heuristics;
mod lesson;
mod local_search;
mod memory;
mod parity;
mod pattern_databases;
mod view;

#[test]
fn every_lesson_has_a_test() {
    for entry in std::fs::read_dir("lessons").unwrap() {
        let path = entry.unwrap().path();
        let (_, name) = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        let module = format!("\nmod {};\n", name.replace('-', "_"));
        assert!(include_str!("main.rs").contains(&module), "{} has none", path.display());
    }
}
