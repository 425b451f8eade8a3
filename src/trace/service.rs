//! The worker's side of the Trace page: it holds the recording, and sends only what is in view.

use serde::{Deserialize, Serialize};

use super::export::deck;
use super::picture::{Layout, Picture, USUAL_DECK_STEPS};
use super::profile::Profile;
use super::scene::true_distance;
use super::{Export, Scene, Tracer, Viewpoint, write_export};
use crate::job::{Clock, Outcome, Service, Solver, Task};
use crate::mark::{CountCheck, FullSearch, Matches, PopsVerdict, RangeCount, judge_pops};
use crate::puzzle::Board;
use crate::search::Side;

/// The steps that the page can show in full.
const DETAILED_STEPS: u32 = 100_000;
/// The seconds of one slice of work, and between two reports of progress.
const SLICE: f64 = 0.01;
const REPORTS: f64 = 0.15;

/// A task to trace, and the part of it to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Watch {
    pub task: Task,
    pub memory: u64,
    /// Whether the user has stopped the run.
    pub stopped: bool,
    pub view: Viewpoint,
}

/// What the page asks.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    Watch(Box<Watch>),
    /// The tree in view, or all the recorded steps, as a file.
    Export(Export),
    /// Is the chosen node popped next, with this g and h?
    Guess(String, String),
    /// Which conventions give this count?
    Count(Box<Task>, u64),
    /// Are the boards in this text a legal order of pops? The number is the memory allowed.
    Check(Box<Task>, String, u64),
}

/// How a traced run stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TraceProgress {
    pub outcome: Outcome,
    /// The steps that can be shown.
    pub steps: u32,
    pub profile: Profile,
    /// The range of correct counts in words, or why there is none. `None` while it is unsettled.
    pub range: Option<String>,
}

/// What the page is told.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    /// There is nothing new to show yet.
    Busy,
    /// With the scene that was asked for, once its step has been recorded.
    Progress(Box<TraceProgress>, Option<Box<Scene>>),
    File(Result<String, String>),
    /// The SVG of each slide, which the page may first make into PNG.
    Frames(Vec<String>),
    /// Whether a guess is right, and the words for it.
    Mark(bool, String),
    Matches(Matches),
    Verdict(Result<PopsVerdict, String>),
}

/// The service. One instance either watches a run, or judges counts and traces.
#[derive(Default)]
pub(crate) struct TraceService {
    solver: Solver,
    viewing: Option<Viewing>,
    counting: Option<CountCheck>,
    request: Option<Question>,
    reported_at: f64,
}

/// A run that is being watched.
struct Viewing {
    watch: Watch,
    tracer: Tracer,
    range_count: Option<RangeCount>,
    range: Option<String>,
    /// Whether the page lacks the scene that it asked for, and whether it has heard anything.
    owes_scene: bool,
    owes_news: bool,
    /// Kept, since moving the camera changes neither.
    layout: Option<Layout>,
    distance: Option<((Board, Side), Option<u64>)>,
}

impl Service for TraceService {
    const NAME: &'static str = "trace";
    type Question = Question;
    type Answer = Answer;

    fn ask(&mut self, question: Question) {
        self.counting = None;
        match question {
            Question::Watch(watch) => {
                let goes_on = |old: &Viewing| {
                    old.watch.task == watch.task && (watch.stopped || !old.watch.stopped)
                };
                let viewing = self.viewing.take().filter(goes_on);
                let viewing = viewing.unwrap_or_else(|| Viewing::new(&self.solver, &watch));
                self.viewing =
                    Some(Viewing { watch: *watch, owes_scene: true, owes_news: true, ..viewing });
            }
            Question::Count(task, count) => self.counting = Some(CountCheck::new(&task, count)),
            request => self.request = Some(request),
        }
    }

    fn work(&mut self, clock: Clock) -> Option<Answer> {
        let is_due = clock() - self.reported_at >= REPORTS;
        let answer = match (self.request.take(), &mut self.counting, &mut self.viewing) {
            (Some(Question::Check(task, text, memory)), ..) => Answer::Verdict(
                judge_pops(&task, text.as_bytes(), memory, clock).map_err(|why| why.to_string()),
            ),
            (Some(Question::Export(export)), _, Some(viewing)) => {
                viewing.export(export).unwrap_or_else(|why| Answer::File(Err(why.to_string())))
            }
            (Some(Question::Guess(g, h)), _, Some(Viewing { tracer, watch, .. })) => {
                let Viewpoint { step, chosen, .. } = watch.view;
                match tracer.recording.mark(step, chosen.unwrap_or(usize::MAX), &g, &h) {
                    Ok(reason) => Answer::Mark(true, format!("Right: {reason}.")),
                    Err(hint) => Answer::Mark(false, hint.to_string()),
                }
            }
            (_, Some(counting), _) => {
                counting.work(SLICE, clock);
                let answer = if is_due || counting.is_done() {
                    Answer::Matches(counting.matches())
                } else {
                    Answer::Busy
                };
                self.counting.take_if(|counting| counting.is_done());
                answer
            }
            (.., viewing) => viewing.as_mut()?.work(is_due, clock)?,
        };
        if !matches!(answer, Answer::Busy) {
            self.reported_at = clock();
        }
        Some(answer)
    }
}

impl Viewing {
    /// Starts the run.
    fn new(solver: &Solver, watch: &Watch) -> Self {
        let tracer = Tracer::new(solver, &watch.task, DETAILED_STEPS, watch.memory);
        let range_count = RangeCount::new(&watch.task, watch.memory);
        let unknown = "A range of correct counts is known only for BFS, UCS, and A* with a consistent heuristic.";
        let range = FullSearch::of(&watch.task).map(FullSearch::sentence);
        let range = range.or_else(|| range_count.is_none().then(|| unknown.to_owned()));
        let (layout, distance, watch) = (None, None, watch.clone());
        Self {
            watch,
            tracer,
            range_count,
            range,
            owes_scene: true,
            owes_news: true,
            layout,
            distance,
        }
    }

    /// Draws the scene that is owed if it can, and otherwise works on the run or on its range.
    fn work(&mut self, is_due: bool, clock: Clock) -> Option<Answer> {
        if self.watch.stopped {
            self.tracer.stop();
        }
        let recording = &self.tracer.recording;
        let is_recorded = recording.is_complete() || self.watch.view.step < recording.len();
        let mut scene = None;
        if self.owes_scene && is_recorded {
            (scene, self.owes_scene, self.owes_news) = (self.scene(), false, true);
        } else if self.tracer.is_running() {
            let lacks_iterations = recording.policy.deepens() && !recording.is_complete();
            self.tracer.work(SLICE, clock);
            // A scene lists the iterations to come, so it is drawn again once they are all known.
            self.owes_scene |= lacks_iterations && self.tracer.recording.is_complete();
            self.owes_news |= !self.tracer.is_running();
        } else {
            let range_count = self.range_count.as_mut()?;
            self.range = match self.tracer.outcome.cost.filter(|_| !self.watch.stopped) {
                Some(_) => range_count.work(SLICE, clock).map(|found| {
                    found.map_or_else(|why| why.to_string(), |range| range.sentence())
                }),
                None => Some(
                    "The range of correct counts needs a run that reaches the goal.".to_owned(),
                ),
            };
            self.owes_news |= self.range_count.take_if(|_| self.range.is_some()).is_some();
        }
        if !std::mem::take(&mut self.owes_news) && !is_due {
            return Some(Answer::Busy);
        }
        let Tracer { outcome, recording, profile, .. } = &self.tracer;
        let (outcome, profile, range) = (outcome.clone(), profile.clone(), self.range.clone());
        Some(Answer::Progress(
            Box::new(TraceProgress { outcome, steps: recording.len(), profile, range }),
            scene,
        ))
    }

    /// Whether the quiz is on, and has a step left to ask about.
    fn is_asking(&self) -> bool {
        self.watch.view.quiz && self.watch.view.step < self.tracer.recording.len()
    }

    /// The scene in view, unless no search was made.
    fn scene(&mut self) -> Option<Box<Scene>> {
        let (recording, view) = (&self.tracer.recording, &self.watch.view);
        recording.nodes.first()?;
        let step = view.step.min(recording.len());
        let quiz = self.is_asking();
        // A fold could hide the answer.
        let folded = if quiz { Vec::new() } else { recording.find(&view.folded, step) };
        self.layout.take_if(|layout| layout.step != step || layout.folded != folded);
        let layout = self.layout.get_or_insert_with(|| recording.lay_out(step, &folded));
        let mut distance = |board: &Board, side: Side| {
            let key = (board.clone(), side);
            self.distance.take_if(|(known, _)| *known != key);
            self.distance
                .get_or_insert_with(|| (key, true_distance(&recording.task, board, side)))
                .1
        };
        Some(Box::new(
            Picture { recording, layout, naming: view.naming, quiz }.scene(view, &mut distance),
        ))
    }

    /// A file or its frames, or why there is none. In the quiz it tells no more than the scene.
    fn export(&self, export: Export) -> std::io::Result<Answer> {
        let (view, mut bytes) = (&self.watch.view, Vec::new());
        let quiz = self.is_asking();
        let last = match view.step {
            0 if export.is_deck() && !quiz => USUAL_DECK_STEPS,
            step if quiz || export.is_picture() => step,
            _ => u32::MAX,
        };
        let folded = if quiz { &[][..] } else { &view.folded };
        let (recording, naming) = (&self.tracer.recording, view.naming);
        if export == Export::Frames {
            return Ok(Answer::Frames(deck(recording, last, folded, naming, quiz)?.frames()));
        }
        write_export(&mut bytes, recording, export, last, folded, naming, quiz)?;
        Ok(Answer::File(Ok(String::from_utf8_lossy(&bytes).into_owned())))
    }
}
