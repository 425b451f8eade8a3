//! Counting a board's optimal solutions, and browsing them.

use std::rc::Rc;

use yew::prelude::*;

use crate::job::{Outcome, Task};
use crate::notation::{counted, grouped};
use crate::puzzle::Move;
use crate::search::Optima;
use crate::web::components::{sentence, use_local};
use crate::web::pool::{Fault, device, use_job};
use crate::web::services::routes::{OptimaLister, OptimaNews};
use crate::web::state::solve::Solution;

/// What has been asked and heard about one board.
#[derive(Default)]
struct Browsing {
    is_asked: bool,
    news: Option<Result<OptimaNews, Fault>>,
    /// The place in the list of the one that was chosen.
    chosen: Option<usize>,
}

/// The solution that was chosen in place of a run's own, and the controls that choose. There are none
/// unless the run has proven its cost.
#[hook]
pub(super) fn use_optima(run: Option<(&Task, &Outcome)>) -> (Option<Rc<Solution>>, Html) {
    let run = run.filter(|(task, end)| end.is_optimal() && Optima::check(task.puzzle()).is_ok());
    let job = run.and_then(|(task, end)| Some((task.clone(), end.cost.filter(|&cost| cost > 0)?)));
    let state = use_local(job.clone(), Browsing::default());
    let question = |(mut task, cost): (Task, u64)| {
        task.limits.memory_mib.get_or_insert(device::memory_mib());
        (task, cost)
    };
    let asked = job.clone().filter(|_| state.get().is_asked);
    use_job::<OptimaLister, _>(asked, question, state.on(|it, news| it.news = Some(news)));

    let Browsing { is_asked, news, chosen } = &*state.get();
    let list = if let Some(Ok(OptimaNews::Listed(list, _))) = news { &list[..] } else { &[] };
    let moves = |word: &String| word.chars().filter_map(|it| Move::try_from(it).ok()).collect();
    let solution = use_memo((job.clone(), *chosen), |(job, chosen)| {
        let ((task, _), moves): (_, Vec<Move>) = (job.as_ref()?, moves(list.get((*chosen)?)?));
        Solution::new(task.start(), task.puzzle(), &moves).map(Rc::new)
    });
    let own = || {
        list.iter().position(|word| Some(&moves(word)) == run.and_then(|it| it.1.moves.as_ref()))
    };
    let place = chosen.or_else(own);
    let turn = |label: &'static str, steps: usize| {
        let to = place.map_or(0, |place| (place + steps) % list.len());
        html! { <button class="button small" onclick={state.on(move |it, _| it.chosen = Some(to))}>{label}</button> }
    };
    let is_working = *is_asked && matches!(news, None | Some(Ok(OptimaNews::Counting(_))));
    let toggle =
        state.on(move |it, _| *it = Browsing { is_asked: !is_working, ..Browsing::default() });
    let controls = html! {
        if job.is_some() {
            <div class="row optima unembedded">
                <button class="button small" onclick={toggle} hidden={!list.is_empty()}>
                    {if is_working { "Stop counting" } else { "Count the optimal solutions" }}
                </button>
                <p role="status" aria-busy={is_working.to_string()}>{news.as_ref().map(|it| words(it, place))}</p>
                if list.len() > 1 { {turn("Previous", list.len() - 1)}{turn("Another", 1)} }
            </div>
        }
    };
    (Option::clone(&solution), controls)
}

/// What is known, given the `place` in the list of the solution that is shown.
fn words(news: &Result<OptimaNews, Fault>, place: Option<usize>) -> String {
    match (news, place) {
        (Err(fault), _) => fault.to_string(),
        (Ok(OptimaNews::Counting(count)), _) => format!("{} so far…", grouped(count)),
        (Ok(OptimaNews::Listed(_, Some(gap))), _) => sentence(gap),
        (Ok(OptimaNews::Listed(list, None)), _) if list.len() == 1 => {
            "This is the only optimal solution.".to_owned()
        }
        (Ok(OptimaNews::Listed(list, None)), place) => format!(
            "This is number {} of {}.",
            grouped(place.unwrap_or(0) + 1),
            counted(list.len(), "optimal solution")
        ),
    }
}
