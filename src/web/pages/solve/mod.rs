//! The Solve page: one board, played by hand or solved by one method.
//!
//! The large board is the [`stage`]. Each mode puts a scene on it: [`playing`], [`editing`],
//! [`watching`], [`following`] or [`reviewing`].

mod editing;
mod examples;
mod filmstrip;
mod following;
mod gestures;
mod heading;
mod optima;
mod picture;
mod playing;
mod result;
mod reviewing;
mod screenshot;
mod setup;
mod solve_button;
mod stage;
mod steps;
mod times;
mod verify;
mod watching;
mod ways;
mod workings;

use std::rc::Rc;

use yew::prelude::*;

use crate::job::Status;
use crate::link::Page;
use crate::report::{failure, headline};
use crate::web::components::{PageProps, goal_offer, sentence};
use crate::web::state::solve::{
    Mode, PlaybackAction, Solution, SolveAction, linked_game, mending_swap,
};
use crate::web::state::{Action, AppState};
use filmstrip::Filmstrip;
use screenshot::Screenshot;
use setup::SolveSetup;
use solve_button::SolveButton;
use stage::{Stage, StageScene};
use steps::StepList;
use times::TimesTable;
use verify::MoveListCard;

/// Draws the page.
#[component]
pub(super) fn SolvePage(PageProps { session, state, act }: &PageProps) -> Html {
    let AppState { runs, solve, .. } = &*state.get();
    let (row, naming) = (&session.table.rows[0], session.link.naming);
    let (start, task, asked) = (&row.start.board, row.task(), Mode::of(&session.link));
    let send = act.reform(Action::Solve);

    let run = task.and_then(|task| Some((task, runs.outcome(task)?)));
    let solved = run.is_some_and(|(_, end)| end.has_ended() && end.length() > Some(0));
    // A player who has not asked for the result is not shown it.
    let run = run.filter(|(_, outcome)| {
        asked.shows_solution() || matches!(outcome.status, Status::Running | Status::Unsolvable)
    });
    let ended = run.filter(|(_, outcome)| outcome.has_ended());
    let found = use_memo(ended.map(|(task, _)| runs.revision_of(task)), |_| {
        let (task, end) = ended.filter(|_| solved)?;
        Solution::new(task.start(), task.puzzle(), end.moves.as_ref()?).map(Rc::new)
    });
    let (browsed, optima) = optima::use_optima(ended);
    let (own, to_follow) =
        (browsed.as_ref().or(Option::as_ref(&found)), task.filter(|_| asked == Mode::Follow));
    let staged = ways::use_staged(to_follow);
    let in_stages = staged.as_ref().filter(|_| ways::wants_stages(&session.link));
    let found = in_stages.map(|it| &it.solution).or(own);
    let followed = to_follow.and_then(|it| solve.to_follow(it, found));
    let solution = followed.as_ref().map(|it| &it.solution).or(found).cloned();
    let is_searching = run.is_some() && ended.is_none();
    let replayed = use_memo((asked == Mode::Review).then(|| session.link.clone()), |link| {
        linked_game(link.as_ref()?, task?).map(Rc::new)
    });
    let (replayed, review) =
        (Option::as_ref(&replayed), reviewing::use_review(Option::as_ref(&replayed)));
    let has_no_game = asked == Mode::Review && replayed.is_none();
    // Stop leaves the stage as it was, for the next try.
    let is_unfinished = is_searching || ended.is_some_and(|(_, end)| end.was_stopped());
    let has_nothing_to_show =
        has_no_game || asked.shows_solution() && solution.is_none() && !is_unfinished;
    let mode = if has_nothing_to_show { Mode::Play } else { asked };
    let is_followed = task.and_then(|task| solve.followed(task)).is_some();
    let is_offered = |it: &Mode| match it {
        Mode::Play | Mode::Edit => true,
        Mode::Watch => solved || is_unfinished,
        Mode::Follow => solved || is_unfinished || is_followed,
        Mode::Review => replayed.is_some(),
    };
    let modes: Vec<Mode> = Mode::ALL.into_iter().filter(is_offered).collect();

    let player = watching::use_player(
        solution.clone().filter(|_| mode == Mode::Watch).or(replayed.cloned()),
    );
    let (position, on_seek) = match followed.clone() {
        Some(it) => (it.place, send.reform(move |to| SolveAction::Seek(it.solution.clone(), to))),
        None => (player.playback.position, player.send.reform(PlaybackAction::Seek)),
    };
    let game = task.filter(|_| mode == Mode::Play).map(|task| solve.game(task));
    let coached = session.link.view.is_on("coach");
    let advice = playing::use_advice(game.as_ref(), coached);
    playing::use_clock(game.as_ref().is_some_and(|game| game.is_under_way()), &send);

    let is_entering = mode == Mode::Edit && solve.draft(start).entry.is_partial();
    let swap = task.and_then(|task| mending_swap(start, task.puzzle())).filter(|_| !is_entering);
    let mut scene = match (mode, &solution, &game) {
        (Mode::Edit, ..) => editing::scene(start, swap.is_none(), state, &send),
        (Mode::Watch, Some(solution), _) => watching::scene(solution, &player),
        (Mode::Follow, ..) if let Some(followed) = &followed => {
            let stages = staged.as_ref().filter(|it| followed.is_of(&it.solution));
            let own = own.zip(ended).map(|(own, (_, end))| (&**own, end.is_optimal()));
            let choice =
                own.zip(staged.as_ref()).and_then(|(own, it)| ways::choice(followed, own, it, act));
            following::scene(followed, stages.map_or(&[], |it| &it.stages), choice, act)
        }
        (Mode::Review, ..) if let Some(game) = replayed => {
            reviewing::scene(game, review.as_ref().and_then(|it| it.as_ref().ok()), &player)
        }
        (Mode::Watch | Mode::Follow, ..) => watching::waiting(start, is_searching),
        (.., Some(game)) => {
            let picture = picture::button(solve.picture.is_some(), act);
            playing::scene(game, &advice, coached, swap.is_none(), picture, act)
        }
        _ => StageScene::of(start.clone()),
    };
    scene.marks.extend(swap.into_iter().flatten().map(|cell| (start.tiles()[cell], "lit")));
    let shown = if mode == Mode::Edit { start.clone() } else { scene.board.clone() };

    let is_won = game.as_ref().is_some_and(|game| game.is_won());
    let review_button = game.as_ref().and_then(|game| playing::review_button(game, act));
    let solve_button = SolveButton {
        run,
        from: game.map(|game| game.board).filter(|board| !is_won && board != start),
        is_won,
        asked,
        is_solvable: swap.is_none(),
        has_hidden_solution: solved && run.is_none(),
        is_ready: task.is_some() && !session.is_unread() && !is_entering,
    };
    let announcement = ended.and_then(|(task, end)| headline(task, end).or(failure(task, end)));
    let (puzzle, picture) = (task.map(|it| it.puzzle().clone()), picture::style(solve));
    if let Some(scan) = solve.scan.clone() {
        return html! { <Screenshot {scan} {act} /> };
    }
    let begin_scan = send.reform(|shot| SolveAction::BeginScan(Some(shot)));
    html! {
        <>
            <div class="solve">
                <Stage {scene} {mode} {modes} {puzzle} {picture} {act} />
                <section class="card result" aria-label="Result">
                    {heading::heading(&row.start, solve.difficulty, is_won, &send)}
                    {goal_offer(session, act)}
                    {task.zip(swap).map(|(task, cells)| heading::mending(task, cells, &send))}
                    {solve_button.view(act)}
                    {review_button}
                    if mode == Mode::Edit {
                        {picture::picker("button large unembedded", "From a screenshot", begin_scan, act)}
                        {task.map(|task| picture::missing_piece_menu(task.puzzle(), act))}
                    }
                    {picture::numbers_button(solve, act)}
                    if mode == Mode::Play { <TimesTable {session} {state} {act} /> }
                    if has_no_game {
                        <p role="alert" class="notice warning">
                            {"There is nothing to review: the link's game doesn't solve this board, or is too long."}
                        </p>
                    }
                    <p role="status" class="visually-hidden">{announcement}</p>
                    if let Err(error) = &row.tasks {
                        <p role="alert" class="notice bad">{sentence(error)}</p>
                    } else if session.is_unread() {
                        <p class="notice warning">
                            {"The text in the Board box is not a board yet. The note under it says why."}
                        </p>
                    }
                    {followed.as_ref().zip(found).and_then(|(it, found)| following::other(it, found, &send))}
                    if let Some((task, outcome)) = run {
                        {result::view(task, outcome, &session.link, act)}
                        {optima}
                    } else if let Some((game, review)) = replayed.zip(review.as_ref()) {
                        {match review {
                            Ok(review) => reviewing::card(game, review, &player),
                            Err(fault) => html! { <p role="alert" class="notice bad">{fault}</p> },
                        }}
                    } else if solution.is_none() {
                        {examples::view(solve.unfinished())}
                    }
                    if let Some(solution) = &solution {
                        if staged.as_ref().is_some_and(|it| it.solution.fingerprint == solution.fingerprint) {
                            <p class="hint">{"The steps below are those in stages."}</p>
                        }
                        <StepList {solution} {position} {naming} {on_seek} />
                    }
                </section>
                <SolveSetup {session} {act} />
            </div>
            {task.map(|task| workings::view(task, &shown, &session.tab(Page::Heuristics)))}
            if let Some(solution) = &solution { <Filmstrip {solution} {naming} /> }
            <MoveListCard {session} {state} {act} />
        </>
    }
}
