//! The playhead, and the clock that moves it.

use crate::puzzle::Time;
use crate::timeline::{Moment, Timeline};
use crate::web::shared::Shared;

/// Seconds that the quickest crossing is on screen, so that it can be followed.
const BRIEFEST: f64 = 0.7;

/// A timeline as it is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Reel {
    pub timeline: Shared<Timeline>,
    pub torch: Time,
    pub clock: Clock,
}

/// `time` in the puzzle takes `seconds` on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: Time,
    pub seconds: f64,
}

impl Clock {
    /// The clock that all of a puzzle's plans share.
    pub fn for_plans(best: &Timeline) -> Self {
        Self { time: best.total(), seconds: (best.len() as f64 * 1.3).max(12.0) }
    }
}

impl Reel {
    /// Where the schedule ends, or the light does.
    pub fn end(&self) -> Moment {
        self.timeline.moment(self.torch)
    }

    pub fn runs_out(&self) -> bool {
        self.timeline.total() > self.torch
    }

    /// How long a crossing is on screen.
    pub fn seconds(&self, crossing: usize) -> f64 {
        let share = self.timeline.duration(crossing).share_of(self.clock.time);
        (share * self.clock.seconds).max(BRIEFEST)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Toggle,
    Back,
    Forward,
    /// To the start of a crossing, or to the end if there is no such crossing.
    Before(usize),
    /// To a share of the whole time.
    Seek(f64),
    /// Plays the crossings from one index up to another, unless motion is unwelcome.
    Run(usize, usize),
    Speed(f64),
    /// Seconds have passed.
    Tick(f64),
}

impl Cue {
    pub const ALL_THROUGH: Self = Self::Run(0, usize::MAX);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    pub reel: Option<Reel>,
    pub speed: f64,
    /// Reduced motion: nothing plays by itself, and nobody is drawn between two steps.
    pub is_calm: bool,
    at: Moment,
    /// `at` as a share of the whole time, which an edit keeps.
    place: f64,
    running_until: Option<usize>,
}

impl Playback {
    pub fn new(is_calm: bool) -> Self {
        let at = Moment::default();
        Self { reel: None, speed: 1.0, is_calm, at, place: 0.0, running_until: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_until.is_some() && self.reel.is_some()
    }

    pub fn at(&self) -> Moment {
        let is_stepping = self.is_calm && self.is_running();
        if is_stepping { Moment::before(self.at.crossing) } else { self.at }
    }

    pub fn is_at_end(&self) -> bool {
        self.reel.as_ref().is_some_and(|reel| self.at >= reel.end())
    }

    pub fn is_dark(&self) -> bool {
        self.is_at_end() && self.reel.as_ref().is_some_and(Reel::runs_out)
    }

    pub fn elapsed(&self) -> Time {
        match &self.reel {
            Some(reel) if self.is_dark() => reel.torch,
            Some(reel) => reel.timeline.elapsed(self.at()),
            None => Time::ZERO,
        }
    }

    /// Changes what is played, keeping the playhead's place in proportion.
    pub fn load(&mut self, reel: Option<Reel>) {
        if self.reel != reel {
            self.reel = reel;
            let place = self.place;
            self.go_to(self.moment_at(place));
            self.place = place;
        }
    }

    pub fn cue(&mut self, cue: Cue) {
        let Moment { crossing, share } = self.at;
        match cue {
            Cue::Toggle if self.is_running() => self.stop_at(self.at()),
            Cue::Toggle => {
                self.go_to(if self.is_at_end() { Moment::default() } else { self.at });
                self.running_until = Some(usize::MAX);
            }
            Cue::Back if share > 0.0 => self.stop_at(Moment::before(crossing)),
            Cue::Back => self.stop_at(Moment::before(crossing.saturating_sub(1))),
            Cue::Forward => self.stop_at(Moment::before(crossing + 1)),
            Cue::Before(crossing) => self.stop_at(Moment::before(crossing)),
            Cue::Seek(place) => self.stop_at(self.moment_at(place)),
            Cue::Run(from, until) => {
                self.stop_at(Moment::before(from));
                self.running_until = (!self.is_calm).then_some(until);
            }
            Cue::Speed(speed) => self.speed = speed,
            Cue::Tick(seconds) => self.advance(seconds * self.speed),
        }
    }

    fn advance(&mut self, mut seconds: f64) {
        let (Some(reel), Some(until)) = (&self.reel, self.running_until) else { return };
        let stop = earlier(reel.end(), Moment::before(until));
        let mut at = self.at;
        while at < stop && seconds > 0.0 {
            let whole = reel.seconds(at.crossing);
            let share = at.share + seconds / whole;
            seconds -= (1.0 - at.share) * whole;
            at = if share < 1.0 { Moment { share, ..at } } else { Moment::before(at.crossing + 1) };
        }
        if at < stop { self.go_to(at) } else { self.stop_at(stop) }
    }

    fn moment_at(&self, place: f64) -> Moment {
        let timeline = self.reel.as_ref().map(|reel| &reel.timeline).filter(|_| place > 0.0);
        timeline.map(|timeline| timeline.moment(timeline.total().scaled(place))).unwrap_or_default()
    }

    fn stop_at(&mut self, moment: Moment) {
        self.running_until = None;
        self.go_to(moment);
    }

    fn go_to(&mut self, moment: Moment) {
        (self.at, self.place) = match &self.reel {
            None => (Moment::default(), 0.0),
            Some(reel) if moment >= reel.end() => (reel.end(), 1.0),
            Some(Reel { timeline, .. }) => {
                (moment, timeline.elapsed(moment).share_of(timeline.total()))
            }
        };
    }
}

fn earlier(one: Moment, other: Moment) -> Moment {
    if one < other { one } else { other }
}
