//! Boards that find bugs: a short test set, with its answers.

use yew::prelude::*;
use yew_autoprops::autoprops;

use super::answers::{address, rules_of};
use crate::link::Page;
use crate::mark::TestCase;
use crate::notation::{counted, join};
use crate::puzzle::Puzzle;
use crate::search::Method;
use crate::web::components::{Card, Icon, PageProps, sentence, small_board, term, use_local};
use crate::web::pool::{Fault, is_paused, use_job};
use crate::web::services::marking::BugBoards;
use crate::web::state::Action;
use crate::web::state::marking::MarkingAction;

/// Draws the card, for the puzzle of the answer that has been `marked` or else that of the settings.
/// The search takes seconds, so it waits to be asked.
#[autoprops]
#[component]
pub(super) fn BugBoardsCard(page: &PageProps, marked: &Option<Puzzle>) -> Html {
    let PageProps { session, state, act } = page;
    let experiment = &session.link.experiment;
    let set = || Puzzle::new(session.size(), &experiment.goal(), &experiment.cost_model());
    let puzzle = marked.clone().map_or_else(set, Ok);
    let (marking, wanted) = (&state.get().marking, puzzle.clone().ok());
    let found = wanted.as_ref().and_then(|puzzle| marking.test_set(puzzle));
    let was_seeking = wanted.as_ref().is_some_and(is_paused::<BugBoards, _>);
    // Whether the search goes on, or else why it failed.
    let seeking = use_local(wanted.clone(), Ok::<bool, Fault>(was_seeking));
    let (sought, act) = (wanted.clone(), act.clone());
    let on_answer =
        seeking.on(|seeking, ending| *seeking = ending).reform(move |answer: Result<_, Fault>| {
            let keep = sought.clone().zip(Some(answer?));
            keep.into_iter().for_each(|(puzzle, set)| {
                act.emit(Action::Marking(MarkingAction::KeepTestSet(puzzle, set)))
            });
            Ok(false)
        });
    let is_seeking = *seeking.get() == Ok(true);
    use_job::<BugBoards, _>(wanted.filter(|_| is_seeking), |it| it, on_answer);

    let toggle = seeking.on(move |seeking, _| *seeking = Ok(!is_seeking));
    let (icon, label) =
        if is_seeking { (Icon::STOP, "Stop") } else { (Icon::PLAY, "Find the boards") };
    let beside = html! {
        if found.is_none() && puzzle.is_ok() {
            <button class="button small" onclick={toggle}>{icon.view()}{label}</button>
        }
    };
    let body = match &puzzle {
        Err(misfit) => html! { <p role="alert" class="notice bad">{sentence(misfit)}</p> },
        Ok(puzzle) => html! {
            <>
                <p class="muted" role="status">
                    if let Some(set) = found {
                        {&set.note}
                    } else if is_seeking {
                        {"Trying each mistake on board after board. This takes some seconds…"}
                    } else {
                        {"A few boards, with their answers, on which the usual mistakes show."}
                    }
                    {format!(" {}.", rules_of(puzzle))}
                </p>
                if let Err(fault) = &*seeking.get() { <p role="alert" class="notice bad">{fault.to_string()}</p> }
                if let Some(set) = found { <ul class="cases">for it in &set.cases { {case(it, puzzle)} }</ul> }
            </>
        },
    };
    html! { <Card title="Boards that find bugs" class="bug-boards" {beside}>{body}</Card> }
}

/// A board, its answers, and the mistakes that it finds.
fn case(case: &TestCase, puzzle: &Puzzle) -> Html {
    let estimates =
        case.estimates.iter().map(|(heuristic, h)| format!("{}\u{a0}{h}", heuristic.title()));
    html! {
        <li class="beside-board">
            <div class="board-fit">{small_board(&case.board, Some(puzzle), None)}</div>
            <div class="stack about">
                <code>{case.board.to_string()}</code>
                <a href={address(Page::Solve, puzzle, &case.board, Method::Auto)}>
                    {format!("Least cost {}, in {}", case.cost, counted(case.length, "move"))}
                </a>
                <p class="hint">{join(estimates, " · ")}</p>
                <p class="row finds">{"Finds"}for it in &case.finds { {term(&it.to_string(), it.explanation())} }</p>
            </div>
        </li>
    }
}
