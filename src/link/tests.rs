//! Links read back as they were written, and damaged ones keep what they can.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::job::Preset;
use crate::puzzle::{CostModel, Goal, Puzzle, Shuffler, Size};

/// Reads a link that must have no fault.
fn sound(text: &str) -> Link {
    let (link, problems) = Link::from_fragment(text);
    assert!(problems.is_empty(), "in {text}: {problems:?}");
    link
}

#[test]
fn the_documented_links_are_written_as_they_are_read() {
    let manual = include_str!("../../docs/links.md");
    let links: Vec<&str> = manual.lines().filter(|line| line.starts_with("#/")).collect();
    assert!(links.len() >= 4);
    for text in links {
        assert_eq!(sound(text).to_string(), text);
    }
}

#[test]
fn defaults_and_unknown_keys_are_left_out() {
    let text = "#/solve?board=1,2/3,0&goal=last&cost=unit&method=auto&ties=low-h&moves=tile&x=1";
    assert_eq!(sound(text).to_string(), "#/solve?board=1,2/3,0");
    let text = "#/compare?preset=weighted-8&goal=last&cost=tile";
    assert_eq!(sound(text).to_string(), "#/compare?preset=weighted-8&goal=last");
}

#[test]
fn a_damaged_link_says_what_is_wrong_and_keeps_the_rest() {
    let (link, problems) = Link::from_fragment(
        "#/compare?board=1,2/3,0&board=1,1/3,0&label=Bad&method=astra&cost=tile",
    );
    assert_eq!(link.to_string(), "#/compare?board=1,2/3,0&cost=tile");
    assert_eq!(problems[0].to_string(), "in board=1,1/3,0, tile 1 appears twice and 2 is missing");
    assert!(problems[1].to_string().contains("did you mean astar?"));
    assert_eq!(problems.len(), 2);
}

/// Each kind of goal, or none.
fn goals() -> impl Strategy<Value = Option<Goal>> {
    let goals = ["last", "first", "snail", "3 1/0 2"].map(|goal| goal.parse().unwrap());
    prop::option::of(select(goals.to_vec()))
}

/// Each kind of cost model, or none.
fn costs() -> impl Strategy<Value = Option<CostModel>> {
    prop::option::of(select(["unit", "tile", "3,1,4"].map(|cost| cost.parse().unwrap()).to_vec()))
}

prop_compose! {
    /// A board with or without a label, a goal and costs of its own.
    fn starts()(
        width in 2..5_usize, height in 2..5_usize, seed: u64,
        label in prop::option::of(".+"), goal in goals(), cost_model in costs(),
    ) -> Start {
        let puzzle = Puzzle::new(Size::new(width, height).unwrap(), &Goal::Last, &CostModel::Unit);
        Start { board: Shuffler::new(seed).solvable(&puzzle.unwrap()), label, goal, cost_model }
    }
}

prop_compose! {
    /// A link with any of the keys that describe an experiment.
    fn links()(
        page in select(Page::ALL.to_vec()), preset in prop::option::of(select(Preset::ALL.to_vec())),
        starts in prop::collection::vec(starts(), 0..4), goal in goals(), cost_model in costs(),
        methods in subsequence(vec!["auto", "bfs", "astar:pdb", "beam:manhattan:9"], 0..4),
        choices: [prop::sample::Index; 5], limits: [Option<std::num::NonZeroU32>; 3], blank: bool,
    ) -> Link {
        let methods = methods.iter().map(|method| method.parse().unwrap()).collect();
        let mut experiment =
            Experiment { preset, starts, goal, cost_model, methods, ..Experiment::default() };
        for (convention, choice) in Convention::ALL.into_iter().zip(choices) {
            let value: &&str = choice.get(convention.choices());
            experiment.conventions.set(convention.key(), value).unwrap();
        }
        for (limit, value) in Limit::ALL.into_iter().zip(limits) {
            value.inspect(|value| experiment.limits.set(limit, &value.to_string()).unwrap());
        }
        Link { page, experiment, naming: if blank { Naming::Blank } else { Naming::Tile }, ..Link::default() }
    }
}

proptest! {
    #[test]
    fn a_link_gives_the_same_tasks_and_labels_when_read_back(link in links()) {
        let back = sound(&link.to_string());
        prop_assert_eq!((back.page, back.naming), (link.page, link.naming));
        prop_assert_eq!(back.experiment.starts(), link.experiment.starts());
        prop_assert_eq!(back.experiment.tasks(), link.experiment.tasks());
    }

    #[test]
    fn whatever_is_kept_of_any_text_is_a_sound_link(
        text in "#/(solve|compare|.*)\\?((board|label|goal|cost|method|order|time-limit)=([0-3,/%]{0,9}|.*)&){0,5}",
    ) {
        sound(&Link::from_fragment(&text).0.to_string());
    }
}

#[test]
fn a_frame_names_only_the_parts_of_its_page() {
    let (link, problems) = Link::from_fragment("#/trace?part=lists&part=chart&embed=1");
    assert_eq!(link.to_string(), "#/trace?part=lists&embed=1");
    assert!(problems[0].to_string().ends_with("use tree, lists or totals"), "{problems:?}");
}

#[test]
fn a_seed_is_kept_while_a_method_is_random_and_apart_from_that_of_the_boards() {
    for (text, seed, written) in [
        ("#/solve?method=annealing:manhattan&seed=7", Some(7), "&seed=7"),
        ("#/trace?seed=foobar&method=annealing:manhattan", Some(0x8594_4171_f739_67e8), "68"),
        ("#/solve?method=hill:manhattan&seed=7", None, "method=hill:manhattan"),
        ("#/compare?method=annealing:manhattan&seed=7", Some(7), "manhattan&seed=7"),
        ("#/compare?method=annealing:manhattan&method-seed=1&seed=7", Some(1), "=1&seed=7"),
        ("#/compare?method=annealing:manhattan&method-seed=7", Some(7), "&method-seed=7"),
    ] {
        let link = sound(text);
        assert_eq!(link.experiment.seed(), seed, "{text}");
        assert!(link.to_string().ends_with(written), "{link}");
        assert_eq!(sound(&link.to_string()), link);
    }
}
