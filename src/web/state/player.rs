//! The playhead, and the frames that it gives. It lives beside the state and not in it, so that a
//! frame of animation draws only what moves.

use std::rc::Rc;

use crate::puzzle::Time;
use crate::solve::positions::Position;
use crate::timeline::{Moment, Timeline};

/// Seconds that the quickest crossing is on screen, so that it can be followed.
const BRIEFEST: f64 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub timeline: Rc<Timeline>,
    pub torch: Time,
    pub clock: Clock,
}

/// `time` in the puzzle takes `seconds` on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: Time,
    pub seconds: f64,
}

impl Animation {
    /// Where the schedule ends, or the light does.
    pub fn end(&self) -> Moment {
        self.timeline.moment(self.torch)
    }

    /// How long a crossing is on screen.
    pub fn seconds(&self, crossing: usize) -> f64 {
        let share = self.timeline.duration(crossing).share_of(self.clock.time);
        (share * self.clock.seconds).max(BRIEFEST)
    }

    /// The moment at a share of the whole time.
    pub fn moment(&self, share: f64) -> Moment {
        let total = self.timeline.total();
        if share > 0.0 {
            self.timeline.moment(total.scaled(share))
        } else {
            Moment::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Toggle,
    Back,
    Forward,
    Start,
    End,
    /// To a share of the whole time.
    Seek(f64),
    Speed(f64),
    /// Plays the crossings from one index up to another. Without motion it rests at the first.
    Play(usize, usize),
    /// Plays from a crossing to the end. Without motion it rests at the end.
    Walk(usize),
}

impl Control {
    pub const PLAY_ALL: Self = Self::Play(0, usize::MAX);
}

/// A position that the scene shows by itself, with a time that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    ToGo(Position, Time),
    /// A search has it in hand.
    SoFar(Position, Time),
}

impl Spot {
    pub fn position(self) -> Position {
        let (Self::ToGo(position, _) | Self::SoFar(position, _)) = self;
        position
    }
}

/// The instant that the scene shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub animation: Option<Animation>,
    pub at: Moment,
    pub elapsed: Time,
    pub is_running: bool,
    pub is_at_end: bool,
    /// Whether the torch has run out before the schedule.
    pub is_dark: bool,
    pub spot: Option<Spot>,
    pub speed: f64,
}

#[derive(Clone, Debug)]
pub struct Player {
    animation: Option<Animation>,
    at: Moment,
    /// Its share of the way through, once it has moved. It keeps that when an edit changes the animation.
    share: Option<f64>,
    /// The crossing at which it will stop.
    running_until: Option<usize>,
    speed: f64,
    /// Nothing plays by itself, and nobody is drawn between two steps.
    pub reduced_motion: bool,
}

impl Player {
    pub fn new(reduced_motion: bool) -> Self {
        let at = Moment::default();
        Self {
            animation: None,
            at,
            share: None,
            running_until: None,
            speed: 1.0,
            reduced_motion,
        }
    }

    pub fn load(&mut self, animation: Option<Animation>) {
        if let Some((animation, share)) = animation.as_ref().zip(self.share)
            && Some(animation) != self.animation.as_ref()
        {
            self.at = animation.moment(share);
        }
        self.animation = animation;
    }

    pub fn is_running(&self) -> bool {
        self.running_until.is_some() && self.animation.is_some()
    }

    pub fn control(&mut self, control: Control) {
        let Frame {
            at,
            is_running,
            is_at_end,
            ..
        } = self.frame(None);
        let to_end = Some(usize::MAX);
        match control {
            Control::Toggle if is_running => self.move_to(at, None),
            Control::Toggle if is_at_end => self.cue(0, to_end),
            Control::Toggle => self.move_to(at, to_end),
            Control::Back if at.share > 0.0 => self.move_to(Moment::before(at.crossing), None),
            Control::Back => self.move_to(Moment::before(at.crossing.saturating_sub(1)), None),
            Control::Forward => self.move_to(Moment::before(at.crossing + 1), None),
            Control::Start => self.cue(0, None),
            Control::Seek(share) => {
                let moment = self
                    .animation
                    .as_ref()
                    .map(|animation| animation.moment(share));
                self.move_to(moment.unwrap_or_default(), None);
            }
            Control::Speed(speed) => self.speed = speed,
            Control::Play(from, until) => self.cue(from, (!self.reduced_motion).then_some(until)),
            Control::Walk(from) if !self.reduced_motion => self.cue(from, to_end),
            Control::Walk(_) | Control::End => self.cue(usize::MAX, None),
        }
    }

    /// Moves on by some seconds.
    pub fn tick(&mut self, seconds: f64) {
        let Some((animation, until)) = self.animation.as_ref().zip(self.running_until) else {
            return;
        };
        let stop = earlier(animation.end(), Moment::before(until));
        let (mut at, mut seconds) = (self.at, seconds * self.speed);
        while at < stop && seconds > 0.0 {
            let whole = animation.seconds(at.crossing);
            let share = at.share + seconds / whole;
            seconds -= (1.0 - at.share) * whole;
            at = if share < 1.0 {
                Moment { share, ..at }
            } else {
                Moment::before(at.crossing + 1)
            };
        }
        self.move_to(earlier(at, stop), (at < stop).then_some(until));
    }

    pub fn frame(&self, spot: Option<Spot>) -> Frame {
        let (is_running, speed) = (self.is_running(), self.speed);
        let Some(animation) = self.animation.clone() else {
            return Frame {
                spot,
                speed,
                ..Frame::default()
            };
        };
        let exactly = earlier(self.at, animation.end());
        let is_stepping = self.reduced_motion && is_running;
        let at = if is_stepping {
            Moment::before(exactly.crossing)
        } else {
            exactly
        };
        let is_at_end = exactly >= animation.end();
        let is_dark = is_at_end && animation.timeline.total() > animation.torch;
        let elapsed = if is_dark {
            animation.torch
        } else {
            animation.timeline.elapsed(at)
        };
        Frame {
            animation: Some(animation),
            at,
            elapsed,
            is_running,
            is_at_end,
            is_dark,
            spot,
            speed,
        }
    }

    /// Goes to the start of a crossing, or to the end if there is no such crossing.
    fn cue(&mut self, crossing: usize, until: Option<usize>) {
        (self.at, self.share, self.running_until) = (Moment::before(crossing), None, until);
    }

    fn move_to(&mut self, at: Moment, until: Option<usize>) {
        let share = |Animation {
                         timeline, torch, ..
                     }: &Animation| {
            if at >= timeline.moment(*torch) {
                1.0
            } else {
                timeline.elapsed(at).share_of(timeline.total())
            }
        };
        (self.at, self.share, self.running_until) = (at, self.animation.as_ref().map(share), until);
    }
}

fn earlier(one: Moment, other: Moment) -> Moment {
    if one < other { one } else { other }
}
