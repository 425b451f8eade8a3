//! The steps from a screenshot to a board: framing it, framing the finished picture, and confirming.

use std::rc::Rc;

use gloo::file::ObjectUrl;
use web_sys::HtmlImageElement;

use crate::puzzle::Size;
use crate::scan::{Frame, Layout};

/// A picture from the device. It never leaves the browser.
pub(crate) struct DevicePicture {
    /// The address holds for as long as this is kept.
    pub url: ObjectUrl,
    pub image: HtmlImageElement,
}

impl DevicePicture {
    /// Its width over its height.
    pub fn aspect(&self) -> f64 {
        f64::from(self.image.natural_width()) / f64::from(self.image.natural_height())
    }
}

/// Compares by identity.
impl PartialEq for DevicePicture {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A picture `P`, with a frame round its grid in shares of its width and height.
#[derive(Clone, PartialEq)]
pub(crate) struct Framed<P = Rc<DevicePicture>> {
    pub picture: P,
    pub frame: Frame,
}

impl<P> Framed<P> {
    /// A picture that is all grid.
    fn whole(picture: P) -> Self {
        Self { picture, frame: [0.0, 0.0, 1.0, 1.0] }
    }
}

/// What the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScanStep {
    FramingShot,
    FramingFinished,
    Arranging,
}

/// Something that the player does, or that the worker has found.
pub(crate) enum ScanAction<P = Rc<DevicePicture>> {
    /// Frames the picture on show, between two opposite corners.
    Frame([f64; 2], [f64; 2]),
    Resize(Size),
    AddFinished(P),
    Next,
    Back,
    Matched(Layout),
    /// A press on a home: it picks the piece up, or swaps it with the one that is held.
    Press(usize),
    /// A drag from one home to another.
    Swap(usize, usize),
    /// Says that the piece that is held is the gap.
    MarkGap,
}

/// A screenshot that is being read.
#[derive(Clone, PartialEq)]
pub(crate) struct Scan<P = Rc<DevicePicture>> {
    pub step: ScanStep,
    pub shot: Framed<P>,
    pub finished: Option<Framed<P>>,
    pub size: Size,
    /// It stays, with the player's swaps, until a frame or the size changes.
    pub layout: Option<Layout>,
    pub held: Option<usize>,
}

impl<P> Scan<P> {
    /// A screenshot that has just been picked.
    pub fn new(shot: P, size: Size) -> Self {
        let (step, shot) = (ScanStep::FramingShot, Framed::whole(shot));
        Self { step, shot, finished: None, size, layout: None, held: None }
    }

    /// The picture that is being framed.
    pub fn on_show(&self) -> &Framed<P> {
        self.finished
            .as_ref()
            .filter(|_| self.step == ScanStep::FramingFinished)
            .unwrap_or(&self.shot)
    }

    /// Carries out an action.
    pub fn apply(&mut self, action: ScanAction<P>) {
        /// A frame that is narrower than this was a tap, and not a drag.
        const NARROWEST: f64 = 0.05;
        match (action, self.held.take(), &mut self.layout) {
            (ScanAction::Frame(a, b), ..) => {
                let frame = [a[0].min(b[0]), a[1].min(b[1]), a[0].max(b[0]), a[1].max(b[1])];
                let frame = frame.map(|edge| edge.clamp(0.0, 1.0));
                if frame[2] - frame[0] >= NARROWEST && frame[3] - frame[1] >= NARROWEST {
                    let finished =
                        self.finished.as_mut().filter(|_| self.step == ScanStep::FramingFinished);
                    (finished.unwrap_or(&mut self.shot).frame, self.layout) = (frame, None);
                }
            }
            (ScanAction::Resize(size), ..) => (self.size, self.layout) = (size, None),
            (ScanAction::AddFinished(picture), ..) => {
                (self.finished, self.layout) = (Some(Framed::whole(picture)), None);
                self.step = ScanStep::FramingFinished;
            }
            (ScanAction::Next, ..) => self.step = ScanStep::Arranging,
            (ScanAction::Back, ..)
                if self.step == ScanStep::Arranging && self.finished.is_some() =>
            {
                self.step = ScanStep::FramingFinished;
            }
            (ScanAction::Back, ..) => self.step = ScanStep::FramingShot,
            (ScanAction::Matched(layout), ..) => self.layout = Some(layout),
            (ScanAction::Press(home), None, _) => self.held = Some(home),
            (ScanAction::Press(a), Some(b), Some(layout))
            | (ScanAction::Swap(a, b), _, Some(layout)) => {
                layout.swap(a, b);
            }
            (ScanAction::MarkGap, Some(home), Some(layout)) => layout.mark_gap(home),
            (ScanAction::Press(_) | ScanAction::Swap(..) | ScanAction::MarkGap, ..) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ScanAction::*;
    use super::*;
    use crate::scan::Piece;

    /// A 2x2 screenshot whose pieces lie as they were read, after some actions.
    fn after(actions: Vec<ScanAction<()>>) -> Scan<()> {
        let size = "2x2".parse().unwrap();
        let pieces = (0..4).map(|cell| Piece { cell, kind: cell, is_doubtful: true }).collect();
        let mut scan = Scan::new((), size);
        [Next, Matched(Layout { size, pieces, gap: 3 })]
            .into_iter()
            .chain(actions)
            .for_each(|it| scan.apply(it));
        scan
    }

    #[test]
    fn swaps_outlast_going_back_and_a_stray_tap_but_not_a_new_frame() {
        let board = |actions| after(actions).layout.map(|it| it.puzzle().0.to_string());
        let swapped = board(vec![Press(0), Press(1), Back, Frame([0.5; 2], [0.51; 2]), Next]);
        assert_eq!((swapped.as_deref(), &swapped), (Some("2 1/3 0"), &board(vec![Swap(1, 0)])));
        assert_eq!(board(vec![Press(0), MarkGap]).as_deref(), Some("0 1/2 3"));
        assert_eq!(board(vec![Back, Frame([0.0; 2], [0.5; 2])]), None);
    }

    #[test]
    fn a_frame_belongs_to_the_picture_on_show_and_stays_inside_it() {
        let scan = after(vec![Back, AddFinished(()), Frame([1.5, 0.25], [0.5, 0.75])]);
        assert_eq!(
            [scan.shot.frame, scan.on_show().frame],
            [[0.0, 0.0, 1.0, 1.0], [0.5, 0.25, 1.0, 0.75]]
        );
    }
}
