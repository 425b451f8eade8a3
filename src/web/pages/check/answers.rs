//! One student's answers: each with its verdict, its findings and their likely causes.

use std::cmp::Reverse;
use std::rc::Rc;

use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::job::Task;
use crate::link::{Link, Page};
use crate::mark::{Finding, Mark, Verdict};
use crate::notation::{counted, grouped, join};
use crate::puzzle::{Board, CostModel, Naming, Puzzle};
use crate::search::Method;
use crate::trace::traceable;
use crate::web::components::{Icon, goal_label, small_board, use_pages};
use crate::web::state::marking::Student;

/// The answers that are drawn at a time.
const PER_PAGE: usize = 10;

/// A verdict's class in the style sheets, its icon and its word.
fn look(verdict: Verdict) -> (&'static str, Icon, &'static str) {
    match verdict {
        Verdict::Right => ("good", Icon::CHECK, "Right"),
        Verdict::Unclear => ("warning", Icon::QUESTION, "Unclear"),
        Verdict::Wrong => ("bad", Icon::CROSS, "Wrong"),
    }
}

/// A verdict as a badge.
pub(super) fn badge(verdict: Verdict) -> Html {
    let (tone, icon, word) = look(verdict);
    html! { <span class={classes!("badge", tone)}>{icon.view()}{word}</span> }
}

/// A puzzle's goal and costs, in words.
pub(super) fn rules_of(puzzle: &Puzzle) -> String {
    let costs = match puzzle.cost_model() {
        CostModel::Unit => "each move costs 1".to_owned(),
        CostModel::Tile => "a move costs its tile's number".to_owned(),
        CostModel::PerTile(_) => format!("the tiles cost {}", puzzle.cost_model()),
    };
    format!("Goal: {}; {costs}", goal_label(&puzzle.named_goal()).to_ascii_lowercase())
}

/// The address at which a page shows a method's work on a board.
pub(super) fn address(page: Page, puzzle: &Puzzle, board: &Board, method: Method) -> String {
    let task = Task::on(puzzle, board.clone(), method);
    Link { page, ..Link::solving(&task, None, Naming::Tile) }.to_string()
}

/// Draws the verdict on a student's work, and then their answers, the worst first.
#[autoprops]
#[component]
pub(super) fn AnswersCard(student: &Rc<Student>, is_class: bool) -> Html {
    let Student { grade, marks } = &**student;
    let (drawn, pager) = use_pages("answers", marks.len(), PER_PAGE, PER_PAGE);
    let mut ordered: Vec<&Mark> = marks.iter().collect();
    ordered.sort_by_key(|mark| Reverse(mark.verdict()));
    let ((tone, icon, word), is_alone) = (look(grade.verdict), marks.len() == 1);
    let score = format!("{} of {} right", grouped(grade.right), counted(marks.len(), "answer"));
    let beside = [is_class.then(|| grade.student.clone()), (!is_alone).then_some(score)];
    html! {
        <section class="card stack answers" aria-label="Verdict" data-verdict={grade.verdict.to_string()}>
            <div class={classes!("banner", tone)}>
                <h2>{icon.view()}{word}</h2>
                <p>{join(beside.into_iter().flatten(), " · ")}</p>
            </div>
            for mark in &ordered[drawn] { {answer(mark, is_alone)} }
            {pager}
        </section>
    }
}

/// One answer. If it `is_alone`, the card's heading is its verdict.
fn answer(mark: &Mark, is_alone: bool) -> Html {
    let puzzle = mark.puzzle.as_ref();
    let method = mark.method.as_ref().and_then(|name| name.parse::<Method>().ok());
    let title = method.as_ref().map(Method::title).or(mark.method.clone());
    let traced = traceable(&method.unwrap_or_default());
    let figures = [
        mark.length.map(|length| counted(length, "move")),
        mark.cost.map(|cost| format!("cost {}", grouped(cost))),
        mark.optimal_cost.map(|cost| format!("least cost {}", grouped(cost))),
    ];
    let subject = html! {
        <div class="stack about">
            <h3 class="row">
                if !is_alone { {badge(mark.verdict())} }
                {title.unwrap_or_else(|| "No method named".to_owned())}
            </h3>
            <p>{join(figures.into_iter().flatten(), " · ")}</p>
            if let Some(puzzle) = puzzle { <p class="hint">{rules_of(puzzle)}</p> }
        </div>
    };
    html! {
        <article class="stack answer">
            if let Some(start) = &mark.start {
                <div class="beside-board">
                    <div class="board-fit">{small_board(start, puzzle, None)}</div>
                    {subject}
                </div>
            } else if !is_alone {
                {subject}
            }
            for it in &mark.findings { {finding(it, puzzle)} }
            if !mark.remarks.is_empty() { <p>{mark.remarks.join(" ")}</p> }
            {causes(mark)}
            if let Some((puzzle, start)) = puzzle.zip(mark.start.as_ref()) {
                <div class="row">
                    <a class="button small" href={address(Page::Solve, puzzle, start, Method::Auto)}>
                        {"Solve this board"}
                    </a>
                    <a class="button small" href={address(Page::Trace, puzzle, start, traced)}>
                        {"Trace a correct search"}
                    </a>
                </div>
            }
        </article>
    }
}

/// A fault or a doubt, with its boards.
fn finding(Finding { fault, line, words, exhibits }: &Finding, puzzle: Option<&Puzzle>) -> Html {
    html! {
        <div class={classes!("finding", if fault.is_some() { "bad" } else { "warning" })}>
            <p>
                if let Some(line) = line { <b>{format!("Line {line}: ")}</b> }
                {words}
            </p>
            if !exhibits.is_empty() {
                <div class="exhibits">
                    for exhibit in exhibits {
                        <figure>
                            <div class="board-fit">{small_board(&exhibit.board, puzzle, exhibit.lit)}</div>
                            <figcaption>{&exhibit.caption}</figcaption>
                        </figure>
                    }
                </div>
            }
        </div>
    }
}

/// The mistakes that would give what was printed, and the board on which to confirm them.
fn causes(Mark { causes, probe, puzzle, .. }: &Mark) -> Html {
    html! {
        if !causes.is_empty() {
            <div class="notice causes">
                <h4>{if causes.len() == 1 { "Likely cause" } else { "Likely causes, the likeliest first" }}</h4>
                for cause in causes { <p><code>{cause.to_string()}</code>{": "}{cause.explanation()}</p> }
                if let Some(probe) = probe {
                    <div class="beside-board probe">
                        <div class="board-fit">{small_board(&probe.board, puzzle.as_ref(), None)}</div>
                        <p>{&probe.words}</p>
                    </div>
                }
            </div>
        }
    }
}
