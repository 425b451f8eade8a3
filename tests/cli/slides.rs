//! A trace as numbered frames, and the limit on a deck. `latex.rs` compiles the Beamer form.

use std::fs::File;
use std::io::read_to_string;

use crate::{run_in, typed};

/// The name and the text of each frame of a trace, and what was told on the way.
fn frames(arguments: &str) -> (Vec<(String, String)>, String) {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), &format!("trace {arguments} -o deck.zip").replace(' ', "|"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    let mut zip =
        zip::ZipArchive::new(File::open(folder.path().join("deck.zip")).unwrap()).unwrap();
    let frames = (0..zip.len()).map(|index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().into_owned(), read_to_string(file).unwrap())
    });
    (frames.collect(), ran.err)
}

/// Where each board of a frame is.
fn places(svg: &str) -> Vec<&str> {
    svg.split("translate(").skip(1).map(|rest| rest.split_once(')').unwrap().0).collect()
}

#[test]
fn frames_are_numbered_by_step_and_a_new_iteration_grows_where_the_last_one_did() {
    let (frames, _) = frames("283164705 --goal snail --method ids --steps 12");
    assert_eq!((&*frames[0].0, &*frames[12].0, frames.len()), ("step-000.svg", "step-012.svg", 13));
    let places: Vec<_> = frames.iter().map(|(_, svg)| places(svg)).collect();
    assert!(places.windows(2).any(|pair| pair[1].len() < pair[0].len()), "no tree is begun again");
    assert!(places.iter().flatten().all(|place| places[12].contains(place)), "{places:?}");
}

#[test]
fn a_formula_stays_text_in_a_frame() {
    let (frames, _) = frames("123456708 --method astar:sum((dx<dy)*dy)");
    assert!(frames.iter().all(|(_, svg)| svg.contains("dx&lt;dy") && !svg.contains("dx<dy")));
}

#[test]
fn a_deck_has_twenty_steps_unless_asked_and_never_over_a_hundred() {
    let (usual, note) = frames("867254301");
    assert!(usual.len() == 21 && note.contains("only the first 20 steps"), "{note}");
    assert_eq!(frames("867254301 --steps 100").0.len(), 101);
    assert_eq!(frames("123456708 --steps 5000").0.len(), 3);
    let refused = typed("trace 867254301 --steps 101 --format beamer");
    assert!(refused.status == 2 && refused.err.contains("at most 100 steps"), "{refused:?}");
}

#[test]
fn frames_need_a_file_and_a_deck_needs_a_search() {
    let refused = typed("trace 123456708 --format frames");
    assert!(refused.status == 2 && refused.err.contains("--output"), "{refused:?}");
    let unsolvable = typed("trace 213456780 --format beamer");
    assert_eq!((unsolvable.status, &*unsolvable.out), (1, ""));
}
