//! Where the playing of a solution has got to.

/// The speeds on offer, in moves a second.
pub(super) const SPEEDS: [u32; 7] = [1, 2, 4, 8, 20, 100, 2000];
/// The shortest time between two frames. Above that speed, a frame makes several moves.
const FRAME_MILLISECONDS: u32 = 40;

/// The state of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Playback {
    /// The number of moves made.
    pub position: usize,
    pub length: usize,
    pub playing: bool,
    /// Moves a second.
    pub speed: u32,
}

/// What can happen to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    /// Takes a new solution at a position.
    Load {
        length: usize,
        position: usize,
        play: bool,
    },
    /// Plays or pauses. At the end, plays again.
    Toggle,
    /// Pauses at a position.
    Seek(usize),
    Speed(u32),
    /// One frame's time has passed.
    Tick,
}

impl Default for Playback {
    fn default() -> Self {
        Self { position: 0, length: 0, playing: false, speed: 4 }
    }
}

impl Playback {
    /// The time from one [`Cue::Tick`] to the next.
    pub fn frame_milliseconds(self) -> u32 {
        (1000 / self.speed).max(FRAME_MILLISECONDS)
    }

    /// The state after a cue.
    pub fn cued(mut self, cue: Cue) -> Self {
        match cue {
            Cue::Load { length, position, play } => {
                self = Self { position, length, playing: play, ..self }
            }
            Cue::Toggle if self.position == self.length => {
                (self.position, self.playing) = (0, true)
            }
            Cue::Toggle => self.playing = !self.playing,
            Cue::Seek(position) => (self.position, self.playing) = (position, false),
            Cue::Speed(speed) => self.speed = speed.max(1),
            Cue::Tick if self.playing => {
                self.position += (self.speed * FRAME_MILLISECONDS).div_ceil(1000) as usize;
            }
            Cue::Tick => {}
        }
        self.position = self.position.min(self.length);
        self.playing &= self.position < self.length;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(length: usize, cues: &[Cue]) -> (usize, bool) {
        let loaded = Playback::default().cued(Cue::Load { length, position: 0, play: true });
        let end = cues.iter().fold(loaded, |playback, &cue| playback.cued(cue));
        (end.position, end.playing)
    }

    #[test]
    fn playing_stops_at_the_end_and_can_start_again() {
        assert_eq!(after(2, &[Cue::Tick]), (1, true));
        assert_eq!(after(2, &[Cue::Tick; 3]), (2, false));
        assert_eq!(after(2, &[Cue::Tick, Cue::Tick, Cue::Toggle]), (0, true));
        assert_eq!(after(0, &[Cue::Toggle]), (0, false));
    }

    #[test]
    fn seeking_pauses_within_the_solution() {
        assert_eq!(after(5, &[Cue::Seek(3), Cue::Tick]), (3, false));
        assert_eq!(after(5, &[Cue::Seek(9)]), (5, false));
    }

    #[test]
    fn every_speed_makes_its_number_of_moves_in_a_second() {
        for speed in SPEEDS {
            let frames = 1000 / Playback { speed, ..Playback::default() }.frame_milliseconds();
            let mut cues = vec![Cue::Speed(speed)];
            cues.extend(vec![Cue::Tick; frames as usize]);
            assert_eq!(after(60_000, &cues).0, speed as usize);
        }
    }
}
