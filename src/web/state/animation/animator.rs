//! Moves the playhead, and gives the frames. The store holds the animator beside the state and not in
//! it, so that a frame of animation draws only what moves.

use super::frame::{Frame, ShownPosition};
use super::playhead::{Beat, Playhead};
use super::{Animation, Finale};

const FINALE_SECONDS: f64 = 1.8;
const ACT_SECONDS: f64 = 4.4;
/// The share of an act at which one still pose tells all of it.
const HEIGHT_OF_ACT: f64 = 0.62;
/// An index past the last crossing of any schedule.
const END: usize = usize::MAX;

/// What the animator can be told, by the user or by the reducer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// Plays or pauses.
    Toggle,
    Back,
    Forward,
    Start,
    End,
    /// Goes to a share of the whole time.
    Seek(f64),
    Speed(f64),
    /// Plays the crossings from one index up to another. With reduced motion it rests at the first.
    Play(usize, usize),
    /// Plays from a crossing to the end. With reduced motion it rests at the end.
    Walk(usize),
    /// Acts out a crossing that was refused, after the last that was made.
    Act,
}

impl Control {
    pub const PLAY_ALL: Self = Self::Play(0, END);
}

/// What the animator is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Still,
    Crossing,
    /// The crossings have been shown, and people are acting on what came of them.
    Reacting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Playing {
    Nothing,
    /// The crossings before the one at this index.
    Until(usize),
    /// The finale, of which this share has been shown.
    Finale(f64),
    /// A refused crossing, of whose act this share has been shown.
    Act(f64),
}

impl Playing {
    const TO_THE_END: Self = Self::Until(END);
}

#[derive(Clone, Debug)]
pub struct Animator {
    animation: Option<Animation>,
    playhead: Playhead,
    /// The playhead's share of the whole time, once it has moved. It keeps that share when an edit
    /// changes the animation.
    share: Option<f64>,
    playing: Playing,
    speed: f64,
    /// Nothing plays by itself, and nobody is drawn between two steps.
    pub reduced_motion: bool,
}

impl Animator {
    pub fn new(reduced_motion: bool) -> Self {
        Self {
            animation: None,
            playhead: Playhead::default(),
            share: None,
            playing: Playing::Nothing,
            speed: 1.0,
            reduced_motion,
        }
    }

    /// A whole animation, with so many seconds from one frame to the next.
    pub fn frames(animation: &Animation, step: f64) -> Vec<Frame> {
        let mut animator = Self::new(false);
        animator.load(Some(animation.clone()));
        animator.control(Control::PLAY_ALL);
        let mut frames = vec![animator.frame(None)];
        while animator.motion() != Motion::Still {
            animator.tick(step);
            frames.push(animator.frame(None));
        }
        frames
    }

    pub fn load(&mut self, animation: Option<Animation>) {
        if let Some(next) = &animation
            && let Some(share) = self.share
            && animation != self.animation
            && !self.can_finish_beat_in(next)
        {
            self.playhead = next.playhead(share);
        }
        self.animation = animation;
    }

    /// Between two walks the clock says nothing of where people are, so they carry on if they can.
    fn can_finish_beat_in(&self, next: &Animation) -> bool {
        let is_in_beat = self.playhead.beat != Beat::Walk && !self.playhead.is_between_crossings();
        let is_same = |present: &Animation| present.timeline.schedule() == next.timeline.schedule();
        is_in_beat && self.animation.as_ref().is_some_and(is_same)
    }

    pub fn motion(&self) -> Motion {
        match self.playing {
            _ if self.animation.is_none() => Motion::Still,
            Playing::Nothing => Motion::Still,
            Playing::Until(_) => Motion::Crossing,
            Playing::Finale(_) | Playing::Act(_) => Motion::Reacting,
        }
    }

    pub fn control(&mut self, control: Control) {
        let shown = self.frame(None).playhead;
        let is_at_end = self
            .animation
            .as_ref()
            .is_some_and(|animation| shown >= animation.end());
        match control {
            Control::Toggle if self.motion() != Motion::Still => self.rest_at(shown),
            Control::Toggle if is_at_end => self.jump_to(0, Playing::TO_THE_END),
            Control::Toggle => self.move_to(shown, Playing::TO_THE_END),
            Control::Back if shown.is_between_crossings() => {
                self.rest_at(Playhead::before(shown.crossing.saturating_sub(1)));
            }
            Control::Back => self.rest_at(Playhead::before(shown.crossing)),
            Control::Forward => self.rest_at(Playhead::before(shown.crossing + 1)),
            Control::Start => self.jump_to(0, Playing::Nothing),
            Control::Seek(share) => {
                let playhead = self
                    .animation
                    .as_ref()
                    .map(|animation| animation.playhead(share));
                self.rest_at(playhead.unwrap_or_default());
            }
            Control::Act => self.jump_to(END, Playing::Act(0.0)),
            Control::Speed(speed) => self.speed = speed,
            Control::Play(from, _) if self.reduced_motion => self.jump_to(from, Playing::Nothing),
            Control::Play(from, until) => self.jump_to(from, Playing::Until(until)),
            Control::Walk(from) if !self.reduced_motion => self.jump_to(from, Playing::TO_THE_END),
            Control::Walk(_) | Control::End => self.jump_to(END, Playing::Nothing),
        }
    }

    /// Moves on by some seconds.
    pub fn tick(&mut self, seconds: f64) {
        let seconds = seconds * self.speed;
        match self.playing {
            Playing::Nothing => {}
            Playing::Until(crossing) => self.play_crossings(crossing, seconds),
            Playing::Finale(share) => {
                self.play_on(Playing::Finale, share + seconds / FINALE_SECONDS);
            }
            Playing::Act(share) => self.play_on(Playing::Act, share + seconds / ACT_SECONDS),
        }
    }

    /// Plays the finale or an act on to a share of it, or stops if that is all of it.
    fn play_on(&mut self, part: fn(f64) -> Playing, share: f64) {
        self.playing = if share < 1.0 {
            part(share)
        } else {
            Playing::Nothing
        };
    }

    fn play_crossings(&mut self, until: usize, mut seconds: f64) {
        let Some(animation) = &self.animation else {
            return;
        };
        let end = animation.end();
        let stop = end.earlier(Playhead::before(until));
        let mut playhead = self.playhead;
        while playhead < stop {
            let whole = animation.seconds(playhead.crossing, playhead.beat);
            let rest_of_beat = (1.0 - playhead.share) * whole;
            if seconds < rest_of_beat {
                playhead.share += seconds / whole;
                break;
            }
            seconds -= rest_of_beat;
            playhead = playhead.next_beat();
        }
        let has_finale = stop == end && animation.finale.is_some() && !self.reduced_motion;
        if playhead < stop {
            self.move_to(playhead, self.playing);
        } else if has_finale {
            self.rest_at(stop);
            self.play_on(Playing::Finale, seconds / FINALE_SECONDS);
        } else {
            self.rest_at(stop);
        }
    }

    pub fn frame(&self, shown_position: Option<ShownPosition>) -> Frame {
        let Some(animation) = self.animation.clone() else {
            return Frame {
                shown_position,
                speed: self.speed,
                ..Frame::default()
            };
        };
        let end = animation.end();
        let playhead = match self.playing {
            Playing::Until(_) if self.reduced_motion => Playhead::before(self.playhead.crossing),
            _ => self.playhead,
        };
        let playhead = playhead.earlier(end);
        let finale_shown = match self.playing {
            Playing::Finale(share) => share,
            _ => 1.0,
        };
        let act = match self.playing {
            Playing::Act(_) if self.reduced_motion => Some(HEIGHT_OF_ACT),
            Playing::Act(share) => Some(share),
            _ => None,
        };
        let finale = if playhead == end {
            animation.finale
        } else {
            None
        };
        let elapsed = match finale {
            Some(Finale::Darkness) => animation.torch,
            _ => animation.timeline.elapsed(playhead.moment()),
        };
        Frame {
            animation: Some(animation),
            playhead,
            at: playhead.moment(),
            elapsed,
            is_running: self.motion() != Motion::Still,
            finale: finale.map(|finale| (finale, finale_shown)),
            act,
            shown_position,
            speed: self.speed,
        }
    }

    /// Goes to the start of a crossing, or to the end if there is no such crossing.
    fn jump_to(&mut self, crossing: usize, playing: Playing) {
        self.playhead = Playhead::before(crossing);
        self.share = None;
        self.playing = playing;
    }

    fn rest_at(&mut self, playhead: Playhead) {
        self.move_to(playhead, Playing::Nothing);
    }

    fn move_to(&mut self, playhead: Playhead, playing: Playing) {
        self.playhead = playhead;
        self.share = self
            .animation
            .as_ref()
            .map(|animation| animation.share(playhead));
        self.playing = playing;
    }
}
