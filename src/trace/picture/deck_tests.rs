//! Decks of any method: nothing moves, nothing overlaps, and the search stays in view.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::{Deck, MOST_DECK_STEPS};
use crate::job::Task;
use crate::puzzle::Naming;
use crate::puzzle::oracle::puzzle;
use crate::search::tests::task;
use crate::trace::Recording;
use crate::trace::tests::{any_task, lecture, traced};

/// The deck of up to so many steps.
fn deck(recording: &Recording, steps: u32) -> Deck<'_> {
    Deck::new(recording, steps.min(recording.len()), &[], Naming::Tile, false)
}

/// A method's first pops on a board that is far from its goal.
fn hard(method: &str) -> Task {
    let mut task = task(&puzzle("3x3", "last", "unit"), &"867254301".parse().unwrap(), method);
    task.limits.nodes = Some(MOST_DECK_STEPS.into());
    task
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_path_has_one_place_of_its_own_and_the_node_just_popped_is_in_view(
        task in any_task(), steps in 0..=MOST_DECK_STEPS
    ) {
        let recording = traced(&task).recording;
        let (deck, mut places) = (deck(&recording, steps), HashMap::new());
        for (step, slide) in (0..).zip(deck.slides()) {
            let shown: Vec<_> = slide.picture.layout.shown().collect();
            prop_assert_eq!(&shown, &recording.lay_out(step, &[]).shown().collect::<Vec<_>>());
            for id in shown {
                let place = slide.picture.place(id).unwrap();
                prop_assert_eq!(*places.entry(recording.path(id)).or_insert(place), place);
            }
            let ((x, y), (width, height)) = (slide.picture.focus(None), deck.size());
            let (x, y, board) = (x - slide.corner.0, y - slide.corner.1, slide.picture.layout.metrics);
            prop_assert!((board.width / 2..width - board.width / 2).contains(&x));
            prop_assert!((0..height - board.height).contains(&y));
            prop_assert!(!slide.story().is_empty());
        }
        let mut places: Vec<_> = places.into_values().map(|(x, y)| (y, x)).collect();
        places.sort_unstable();
        prop_assert!(places.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[1].1 - pair[0].1 >= 84));
    }
}

#[test]
fn the_view_stands_still_on_a_small_tree_and_seldom_moves_along_a_long_path() {
    let views = |task: &Task, steps| {
        let recording = traced(task).recording;
        let deck = deck(&recording, steps);
        let corners: HashSet<_> = deck.slides().iter().map(|slide| slide.corner).collect();
        (corners.len(), deck.key().concat().contains("follows"))
    };
    for method in ["bfs", "ids", "idastar:h2", "rbfs:h2", "smastar:h2:8", "bidirectional"] {
        assert_eq!(views(&hard(method), 12), (1, false), "{method}");
    }
    assert!(matches!(views(&hard("dfs"), 60), (2..=30, true)));
}

#[test]
fn a_slide_tells_what_its_tree_cannot_show() {
    let recording = traced(&hard("rbfs:h2")).recording;
    let stories: Vec<_> =
        deck(&recording, 20).slides().iter().map(|it| it.story().join(" ")).collect();
    assert!(stories.iter().any(|story| story.contains("is backed up to it")), "{stories:?}");
    assert!(stories.iter().all(|story| !story.contains(" gives ")), "{stories:?}");
}

#[test]
fn a_fold_holds_on_every_slide() {
    let recording = traced(&lecture("low-h")).recording;
    let folded = [recording.path(recording.step(2).unwrap().node)];
    let deck = Deck::new(&recording, recording.len(), &folded, Naming::Tile, false);
    let counts: Vec<usize> = deck.slides().iter().map(|slide| slide.glyphs().len()).collect();
    assert_eq!(counts, [1, 4, 4, 4, 4, 4, 4]);
}
