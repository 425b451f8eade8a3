//! One pane's state: where the user is looking, and what its worker last said.

use crate::job::{Status, Task};
use crate::link::Link;
use crate::puzzle::Naming;
use crate::search::Conventions;
use crate::trace::{Aim, Answer, Camera, Export, Question, Scene, TraceProgress, Viewpoint, Watch};

/// The nodes of a list that are shown at first, and how many more each request adds.
const LISTED: usize = 8;
const MORE: usize = 28;

/// What the link says of every pane's view.
#[derive(Clone, PartialEq)]
pub(crate) struct LinkedView {
    pub step: u32,
    pub quiz: bool,
    /// Whether to show the whole tree.
    pub fit: bool,
    /// The paths of the nodes that are folded.
    pub folded: Vec<String>,
    pub naming: Naming,
}

impl LinkedView {
    /// What a link says.
    pub fn of(Link { view, naming, .. }: &Link) -> Self {
        Self {
            // The only other value that a link lets through is `end`.
            step: view.text("step").map_or(0, |step| step.parse().unwrap_or(u32::MAX)),
            quiz: view.text("quiz").is_some_and(|quiz| quiz != "0"),
            fit: view.is_on("fit"),
            folded: view.all("fold").collect(),
            naming: *naming,
        }
    }
}

/// Something that the user does to a pane.
#[derive(Clone, Debug)]
pub(crate) enum PaneAction {
    /// A pointer, by its id, goes down at a point, perhaps on a node.
    Press(i32, (f64, f64), Option<usize>),
    Drag(i32, (f64, f64)),
    Release(i32),
    /// Moves the view by this many pixels of the screen.
    Pan(f64, f64),
    /// Magnifies by a factor, about a point measured from the view's middle, if one is given.
    Zoom(f64, Option<(f64, f64)>),
    Aim(Aim),
    /// Opens a node's record and brings the node into view, or closes the record.
    Choose(Option<usize>),
    /// Folds or unfolds a node, given with its path.
    Fold(usize, String),
    ListMore,
    Stop(bool),
    Export(Export, &'static str),
    /// Types in the quiz's fields.
    ChangeGuess,
    Guess(String, String),
    Resize,
}

impl PaneAction {
    /// Changes a link so that it shows the same picture.
    pub fn edit(self, Link { view, .. }: &mut Link) {
        match self {
            Self::Aim(aim) => view.set("fit", (aim == Aim::Whole).then_some(1)),
            Self::Fold(_, path) => {
                let (same, others): (Vec<String>, _) = view.all("fold").partition(|it| *it == path);
                view.set("fold", others.into_iter().chain(same.is_empty().then_some(path)));
            }
            _ => {}
        }
    }
}

/// All that a pane knows.
#[derive(Default)]
pub(crate) struct PaneState {
    pub aim: Aim,
    /// The node whose record is open.
    pub chosen: Option<usize>,
    pub stopped: bool,
    pub progress: Option<Box<TraceProgress>>,
    pub scene: Option<Box<Scene>>,
    /// Whether the guess on screen is right, and the words for it.
    pub mark: Option<(bool, String)>,
    /// Why a file could not be made, or why the worker has died.
    pub failure: Option<String>,
    /// The extension of the file that was last asked for.
    pub extension: &'static str,
    /// Whether frames are being made into a file.
    pub is_packing: bool,
    /// How many nodes the user has asked to add to each list.
    listed_more: usize,
    /// The step and the fit that the link last had. Only a change of them moves the camera.
    followed: (u32, bool),
    /// Those of the search that is shown.
    conventions: Conventions,
    /// The step that a right answer leads to, which its mark outlasts.
    earned: Option<u32>,
    /// The pointers that are down, each with its place.
    pointers: Vec<(i32, (f64, f64))>,
    /// The node under a pointer that has not moved since it went down.
    pressed: Option<Option<usize>>,
    /// One question is out at a time, so that a stream of them can't starve the answers.
    is_awaiting: bool,
    /// An export or a guess that waits its turn.
    queued: Option<Question>,
    /// The view that the worker was last asked for.
    asked: Option<Watch>,
}

impl PaneState {
    /// Follows the link. A new step takes the camera back from a chosen node to the current one.
    fn follow(&mut self, &LinkedView { step, fit, quiz, .. }: &LinkedView) {
        let (last_step, last_fit) = std::mem::replace(&mut self.followed, (step, fit));
        if fit != last_fit {
            self.aim = if fit { Aim::Whole } else { Aim::default() };
        }
        if step != last_step {
            if let Aim::Follow { node, .. } = &mut self.aim {
                *node = None;
            }
            self.chosen.take_if(|_| quiz);
            self.mark.take_if(|_| self.earned.take() != Some(step));
            self.failure = None;
        }
        self.mark.take_if(|_| !quiz);
    }

    /// Other conventions make another search. The last one's picture stays for the moment that the
    /// next takes, so that the page doesn't jump.
    fn adopt(&mut self, conventions: Conventions) {
        if conventions != self.conventions {
            let Self { progress, scene, .. } = std::mem::take(self);
            *self = Self { conventions, progress, scene, ..Self::default() };
        }
    }

    /// Picks a node, or none. A mark was for the last one.
    fn choose(&mut self, node: Option<usize>) {
        if node != self.chosen {
            (self.chosen, self.mark) = (node, None);
        }
    }

    /// Whether the quiz is on, and has a step left to ask about.
    pub fn is_asking(&self, view: &LinkedView) -> bool {
        let steps = self.scene.as_ref().zip(self.progress.as_ref());
        view.quiz && steps.is_some_and(|(scene, progress)| scene.step < progress.steps)
    }

    /// The camera that the user expects, which the scene may not have caught up with.
    pub fn camera(&self) -> Option<Camera> {
        match self.aim {
            Aim::Fixed(camera) => Some(camera),
            _ => self.scene.as_ref().map(|scene| scene.camera),
        }
    }

    /// Follows the link, and gives the question that is due, if any. `size` is the viewport's.
    pub fn question(
        &mut self,
        task: &Task,
        memory: u64,
        linked: &LinkedView,
        size: (f64, f64),
    ) -> Option<Question> {
        self.adopt(task.conventions);
        self.follow(linked);
        if self.is_awaiting {
            return None;
        }
        let LinkedView { step, quiz, folded, naming, .. } = linked.clone();
        let (aim, chosen, listed) = (self.aim, self.chosen, LISTED + self.listed_more);
        let view = Viewpoint { step, aim, size, folded, chosen, listed, naming, quiz };
        let watch = Watch { task: task.clone(), memory, stopped: self.stopped, view };
        let question = if self.asked.as_ref() == Some(&watch) {
            // Asking drops any scene that is on its way, so the view is asked for again afterwards.
            self.queued.take().inspect(|_| self.asked = None)
        } else {
            self.asked = Some(watch.clone());
            Some(Question::Watch(Box::new(watch)))
        };
        self.is_awaiting = question.is_some();
        question
    }

    /// Takes in the worker's answer, or the reason why it has died.
    pub fn hear(&mut self, answer: Result<Answer, String>) {
        self.is_awaiting = false;
        match answer {
            Ok(Answer::Progress(progress, scene)) => {
                (self.progress, self.scene) = (Some(progress), scene.or(self.scene.take()));
            }
            Ok(Answer::Mark(is_right, words)) => {
                self.mark = Some((is_right, words));
                self.earned = is_right.then_some(self.followed.0.saturating_add(1));
            }
            Ok(Answer::File(Err(why))) => self.failure = Some(why),
            Ok(_) => {}
            Err(fault) => {
                if let Some(progress) = self.progress.as_mut().filter(|it| !it.outcome.has_ended())
                {
                    progress.outcome.end(Status::Stopped);
                }
                self.failure = Some(fault);
            }
        }
    }

    /// Takes in that the worker has answered with frames.
    pub fn begin_packing(&mut self) {
        (self.is_awaiting, self.is_packing) = (false, true);
    }

    /// Carries out an action. Returns whether anything needs drawing or asking.
    pub fn apply(&mut self, action: PaneAction) -> bool {
        match action {
            PaneAction::Press(id, place, node) => {
                self.pressed = self.pointers.is_empty().then_some(node);
                self.pointers.push((id, place));
            }
            PaneAction::Drag(id, place) => return self.drag(id, place),
            PaneAction::Release(id) => {
                self.pointers.retain(|&(other, _)| other != id);
                if let Some(node) = self.pressed.take() {
                    self.choose(node);
                }
            }
            PaneAction::Pan(x, y) => self.shift(1.0, (x, y)),
            PaneAction::Zoom(factor, about) => {
                let Some(camera) = self.camera() else { return false };
                let zoom = (camera.zoom * factor).clamp(Camera::ZOOMS.0, Camera::ZOOMS.1);
                match (self.aim, about.unwrap_or_default()) {
                    (Aim::Follow { node, .. }, _) if about.is_none() => {
                        self.aim = Aim::Follow { node, zoom: Some(zoom) };
                    }
                    (_, (x, y)) => {
                        let (factor, drift) = (zoom / camera.zoom, 1.0 - camera.zoom / zoom);
                        self.shift(factor, (x * drift, y * drift));
                    }
                }
            }
            PaneAction::Aim(aim) => self.aim = aim,
            PaneAction::Choose(node) => {
                self.choose(node);
                self.look_at(node);
            }
            PaneAction::Fold(node, _) => {
                self.failure = None;
                self.look_at(Some(node));
            }
            PaneAction::ListMore => self.listed_more += MORE,
            PaneAction::Stop(stopped) => self.stopped = stopped,
            PaneAction::Export(export, extension) => {
                (self.queued, self.extension, self.failure) =
                    (Some(Question::Export(export)), extension, None);
            }
            PaneAction::ChangeGuess => return self.mark.take().is_some(),
            PaneAction::Guess(g, h) => self.queued = Some(Question::Guess(g, h)),
            PaneAction::Resize => {}
        }
        true
    }

    /// One pointer pans, and two pinch.
    fn drag(&mut self, id: i32, to: (f64, f64)) -> bool {
        /// A press that wanders less than this is still a click.
        const SLACK: f64 = 4.0;
        let distance = |a: (f64, f64), b: (f64, f64)| (a.0 - b.0).hypot(a.1 - b.1);
        let Some(index) = self.pointers.iter().position(|&(other, _)| other == id) else {
            return false;
        };
        let from = self.pointers[index].1;
        if self.pressed.is_some() && distance(from, to) < SLACK {
            return false;
        }
        (self.pointers[index].1, self.pressed) = (to, None);
        self.apply(match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, pivot)) => PaneAction::Zoom(
                distance(to, pivot).max(1.0) / distance(from, pivot).max(1.0),
                Some(pivot),
            ),
            None => PaneAction::Pan(from.0 - to.0, from.1 - to.1),
        })
    }

    /// Fixes the camera, moved by some pixels of the screen and then magnified.
    fn shift(&mut self, factor: f64, by: (f64, f64)) {
        if let Some(Camera { x, y, zoom }) = self.camera() {
            self.aim =
                Aim::Fixed(Camera { x: x + by.0 / zoom, y: y + by.1 / zoom, zoom: zoom * factor });
        }
    }

    /// Brings a node into view, at any zoom that the user has set.
    fn look_at(&mut self, node: Option<usize>) {
        self.aim = match self.aim {
            Aim::Follow { zoom, .. } => Aim::Follow { node, zoom },
            Aim::Fixed(camera) if node.is_some() => Aim::Follow { node, zoom: Some(camera.zoom) },
            aim => aim,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64, y: f64, zoom: f64) -> PaneState {
        let mut pane = PaneState::default();
        pane.apply(PaneAction::Aim(Aim::Fixed(Camera { x, y, zoom })));
        pane
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer_still() {
        let mut pane = at(0.0, 0.0, 1.0);
        pane.apply(PaneAction::Zoom(2.0, Some((100.0, 0.0))));
        assert_eq!(pane.camera(), Some(Camera { x: 50.0, y: 0.0, zoom: 2.0 }));
    }

    #[test]
    fn a_mark_goes_when_the_guess_that_it_judged_is_changed() {
        use PaneAction::*;
        let changes = [
            (vec![Choose(Some(2)), Pan(5.0, 5.0)], true),
            (vec![Choose(Some(1))], false),
            (vec![Press(1, (0.0, 0.0), Some(1)), Release(1)], false),
            (vec![ChangeGuess], false),
        ];
        for (actions, stays) in changes {
            let mut pane = PaneState::default();
            pane.apply(Choose(Some(2)));
            pane.hear(Ok(Answer::Mark(false, "Not that node.".to_owned())));
            for action in actions {
                pane.apply(action);
            }
            assert_eq!(pane.mark.is_some(), stays);
        }
    }

    #[test]
    fn a_press_chooses_a_node_unless_it_becomes_a_drag() {
        for (moved, chosen, x) in [(2.0, Some(7), 0.0), (40.0, None, -20.0)] {
            let mut pane = at(0.0, 0.0, 2.0);
            pane.apply(PaneAction::Press(1, (0.0, 0.0), Some(7)));
            pane.apply(PaneAction::Drag(1, (moved, 0.0)));
            pane.apply(PaneAction::Release(1));
            assert_eq!((pane.chosen, pane.camera().unwrap().x), (chosen, x));
        }
    }
}
