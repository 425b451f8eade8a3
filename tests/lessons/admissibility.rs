//! Lesson 5.

use crate::lesson::Lesson;
use crate::view::solvable_boards;

#[test]
fn an_overestimate_is_quicker_and_misleads_and_only_the_larger_of_two_is_safe() {
    let mut lesson = Lesson::open("5-admissibility");
    let [sound, doubled, sum, larger, blank] =
        ["sound", "doubled", "sum", "larger", "blank"].map(|label| lesson.view(label).audit());
    assert!(lesson.view("below").audit().admissible && sound.admissible && sound.consistent);
    lesson.says(format!("the true cost of all {} states.", sound.states));
    assert_eq!(doubled.mean_estimate, 2.0 * sound.mean_estimate);
    lesson.says(format!("too high on {} states", doubled.overestimates));

    let [_, slow, quick, right, _, wrong] = lesson.view("trade").runs();
    assert_eq!(slow.length().0, solvable_boards().last().unwrap().true_cost);
    lesson.says(format!("cuts the pops from {} to {}.", slow.popped, quick.popped));
    let (least, found) = (right.length(), wrong.length());
    lesson.says(format!("a solution of {least} moves and returns one of {found}."));

    assert!(larger.admissible);
    lesson.says("✓ The larger of the two");
    let [sum, blank] = [sum, blank].map(|audit| audit.counterexample.unwrap());
    let (one, two) = (sum.true_cost, sum.estimate);
    assert_eq!((one, two), (1.0, 2.0));
    lesson.says(format!("One move from the goal each is {one}, so their sum is {two}."));
    lesson.says(format!("it guesses {} where {} will do.", blank.estimate, blank.true_cost));
    lesson.close();
}
