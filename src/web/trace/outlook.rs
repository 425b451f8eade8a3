//! A pane's state, as plain Rust: where the user is looking, and what the worker last said.

use crate::trace::{Aim, Camera, Export, Question, Scene, Standing, Viewpoint, Watch};

/// The nodes of a list that are shown at first, and how many more each request adds.
const LISTED: usize = 8;
const MORE: usize = 28;

/// Something that the user does to a pane.
#[derive(Clone, Debug)]
pub(super) enum Gesture {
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
    Guess(String, String),
    Resize,
}

/// All that a pane knows.
#[derive(Default)]
pub(super) struct Outlook {
    pub view: Viewpoint,
    pub stopped: bool,
    pub standing: Option<Box<Standing>>,
    pub scene: Option<Box<Scene>>,
    /// A mark or a failure to show, with whether it is good news.
    pub note: Option<(bool, String)>,
    /// The step that a right answer leads to, which its mark outlasts.
    pub earned: Option<u32>,
    /// The extension of the file that was last asked for.
    pub extension: &'static str,
    /// Whether the link last asked for the whole tree.
    fit: bool,
    /// The pointers that are down, each with its place.
    pointers: Vec<(i32, (f64, f64))>,
    /// The node under a pointer that has not moved since it went down.
    pressed: Option<Option<usize>>,
    /// One question is out at a time, so that a stream of them can't starve the answers.
    pub awaiting: bool,
    errand: Option<Question>,
    asked: Option<Watch>,
}

impl Outlook {
    /// The outlook of a pane that has heard nothing yet.
    pub fn new() -> Self {
        Self { view: Viewpoint { listed: LISTED, ..Viewpoint::default() }, ..Self::default() }
    }

    /// Moves to a step. The camera goes back from a chosen node to the current one.
    pub fn go_to(&mut self, step: u32) {
        if std::mem::replace(&mut self.view.step, step) != step {
            if let Aim::Follow { node, .. } = &mut self.view.aim {
                *node = None;
            }
            self.view.chosen.take_if(|_| self.view.quiz);
            self.note.take_if(|_| self.earned.take() != Some(step));
        }
    }

    /// Hears whether the link asks for the whole tree. Only a change of that moves the camera.
    pub fn fit(&mut self, fit: bool) {
        if std::mem::replace(&mut self.fit, fit) != fit {
            self.view.aim = if fit { Aim::Whole } else { Aim::default() };
        }
    }

    /// Whether the quiz is on, and has a step left to ask about.
    pub fn is_asking(&self) -> bool {
        let steps = self.scene.as_ref().zip(self.standing.as_ref());
        self.view.quiz && steps.is_some_and(|(scene, standing)| scene.step < standing.steps)
    }

    /// The camera that the user expects, which the scene may not have caught up with.
    pub fn camera(&self) -> Option<Camera> {
        match self.view.aim {
            Aim::Fixed(camera) => Some(camera),
            _ => self.scene.as_ref().map(|scene| scene.camera),
        }
    }

    /// The next question for the worker, if one is due. `watch` completes a viewpoint.
    pub fn question(&mut self, watch: Watch) -> Option<Question> {
        if self.awaiting {
            return None;
        }
        let question = if self.asked.as_ref() == Some(&watch) {
            // Asking drops any scene that is on its way, so the view is asked for again afterwards.
            self.errand.take().inspect(|_| self.asked = None)
        } else {
            self.asked = Some(watch.clone());
            Some(Question::Watch(Box::new(watch)))
        };
        self.awaiting = question.is_some();
        question
    }

    /// Takes in a gesture. Returns whether anything needs drawing or asking.
    pub fn take(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Press(id, place, node) => {
                self.pressed = self.pointers.is_empty().then_some(node);
                self.pointers.push((id, place));
            }
            Gesture::Drag(id, place) => return self.drag(id, place),
            Gesture::Release(id) => {
                self.pointers.retain(|&(other, _)| other != id);
                if let Some(node) = self.pressed.take() {
                    self.view.chosen = node;
                }
            }
            Gesture::Pan(x, y) => self.shift(1.0, (x, y)),
            Gesture::Zoom(factor, about) => {
                let Some(camera) = self.camera() else { return false };
                let zoom = (camera.zoom * factor).max(Camera::ZOOMS.0).min(Camera::ZOOMS.1);
                match (self.view.aim, about.unwrap_or_default()) {
                    (Aim::Follow { node, .. }, _) if about.is_none() => {
                        self.view.aim = Aim::Follow { node, zoom: Some(zoom) };
                    }
                    (_, (x, y)) => {
                        let (factor, drift) = (zoom / camera.zoom, 1.0 - camera.zoom / zoom);
                        self.shift(factor, (x * drift, y * drift));
                    }
                }
            }
            Gesture::Aim(aim) => self.view.aim = aim,
            Gesture::Choose(node) => {
                self.view.chosen = node;
                self.look_at(node);
            }
            Gesture::Fold(node, _) => self.look_at(Some(node)),
            Gesture::ListMore => self.view.listed += MORE,
            Gesture::Stop(stopped) => self.stopped = stopped,
            Gesture::Export(export, extension) => {
                (self.errand, self.extension, self.note) =
                    (Some(Question::Export(export)), extension, None);
            }
            Gesture::Guess(g, h) => self.errand = Some(Question::Guess(g, h)),
            Gesture::Resize => {}
        }
        true
    }

    /// One pointer pans, and two pinch.
    fn drag(&mut self, id: i32, to: (f64, f64)) -> bool {
        /// A press that wanders less than this is still a click.
        const SLACK: f64 = 4.0;
        let distance =
            |a: (f64, f64), b: (f64, f64)| ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt();
        let Some(index) = self.pointers.iter().position(|&(other, _)| other == id) else {
            return false;
        };
        let from = self.pointers[index].1;
        if self.pressed.is_some() && distance(from, to) < SLACK {
            return false;
        }
        (self.pointers[index].1, self.pressed) = (to, None);
        self.take(match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, pivot)) => Gesture::Zoom(
                distance(to, pivot).max(1.0) / distance(from, pivot).max(1.0),
                Some(pivot),
            ),
            None => Gesture::Pan(from.0 - to.0, from.1 - to.1),
        })
    }

    /// Fixes the camera, moved by some pixels of the screen and then magnified.
    fn shift(&mut self, factor: f64, by: (f64, f64)) {
        if let Some(Camera { x, y, zoom }) = self.camera() {
            self.view.aim =
                Aim::Fixed(Camera { x: x + by.0 / zoom, y: y + by.1 / zoom, zoom: zoom * factor });
        }
    }

    /// Brings a node into view, at any zoom that the user has set.
    fn look_at(&mut self, node: Option<usize>) {
        self.view.aim = match self.view.aim {
            Aim::Follow { zoom, .. } => Aim::Follow { node, zoom },
            Aim::Fixed(camera) if node.is_some() => Aim::Follow { node, zoom: Some(camera.zoom) },
            aim => aim,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64, y: f64, zoom: f64) -> Outlook {
        let mut outlook = Outlook::new();
        outlook.take(Gesture::Aim(Aim::Fixed(Camera { x, y, zoom })));
        outlook
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer_still() {
        let mut outlook = at(0.0, 0.0, 1.0);
        outlook.take(Gesture::Zoom(2.0, Some((100.0, 0.0))));
        assert_eq!(outlook.camera(), Some(Camera { x: 50.0, y: 0.0, zoom: 2.0 }));
    }

    #[test]
    fn a_press_chooses_a_node_unless_it_becomes_a_drag() {
        for (moved, chosen, x) in [(2.0, Some(7), 0.0), (40.0, None, -20.0)] {
            let mut outlook = at(0.0, 0.0, 2.0);
            outlook.take(Gesture::Press(1, (0.0, 0.0), Some(7)));
            outlook.take(Gesture::Drag(1, (moved, 0.0)));
            outlook.take(Gesture::Release(1));
            assert_eq!((outlook.view.chosen, outlook.camera().unwrap().x), (chosen, x));
        }
    }
}
