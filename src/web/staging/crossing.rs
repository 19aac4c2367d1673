//! The choreography of one crossing: the torch is fetched, and the party steps up, walks, and steps aside.

use super::crowd::CROWD_WALKERS;
use super::{Actor, Arms, Build, Staging, Still};
use crate::timeline::bearer;
use crate::web::layout::{Point, Polyline, SingleFile, WaitingPlace, eased, mix, progress, swing};
use crate::web::state::animation::Beat;

/// Between two people of size 1 whose hands meet.
const ARMS_LENGTH: f64 = 42.0;
/// How many strides it takes to step up or aside.
const BRISK_STRIDES: f64 = 2.5;

pub(super) struct StagedCrossing<'a> {
    staging: &'a Staging,
    goes_over: bool,
    holder: usize,
    /// `None` if nobody in the party may carry the torch.
    bearer: Option<usize>,
    /// The roles of those who cross, with the bearer first.
    party: Vec<usize>,
    /// That of the slowest, who sets the pace.
    build: Build,
    walk_seconds: f64,
}

impl<'a> StagedCrossing<'a> {
    pub fn new(
        staging: &'a Staging,
        holder: usize,
        people: &[u32],
        goes_over: bool,
        walk_seconds: f64,
    ) -> Self {
        let puzzle = &staging.cast.puzzle;
        let (bearer, mut party, build) = if staging.cast.is_crowd() {
            let porters = 0..people.len().min(CROWD_WALKERS);
            (Some(holder), porters.collect(), Build::Steady)
        } else {
            let bearer = bearer(puzzle, holder as u32, people).map(|it| it as usize);
            let party: Vec<usize> = people.iter().map(|&it| it as usize).collect();
            (bearer, party, Build::of(puzzle.pace(people), puzzle))
        };
        if let Some(rank) = party.iter().position(|&role| Some(role) == bearer) {
            party.swap(0, rank);
        }
        Self {
            staging,
            goes_over,
            holder,
            bearer,
            party,
            build,
            walk_seconds,
        }
    }

    /// Who must fetch the torch before the party can leave.
    pub fn fetcher(&self) -> Option<usize> {
        self.bearer.filter(|&bearer| bearer != self.holder)
    }

    /// Moves people who are at rest to where they are at a share of a beat.
    pub fn stage(&self, still: &mut Still, beat: Beat, share: f64) {
        let file = self.file();
        let marks = file.milestones();
        match beat {
            Beat::HandOver => self.hand_over(still, share),
            Beat::StepUp => self.hurry(still, &file, marks.start, marks.set_off, share),
            Beat::Walk => self.walk(
                still,
                &file,
                mix(marks.set_off, marks.arrived, share),
                share,
            ),
            Beat::StepAside => self.hurry(still, &file, marks.arrived, marks.end, share),
        }
    }

    pub fn file(&self) -> SingleFile<'a> {
        let layout = &*self.staging.layout;
        let bank = layout.bank(!self.goes_over);
        let start = |role: usize| match self.fetcher() {
            // They set out from where they met the holder, and so by the holder's lane.
            Some(fetcher) if fetcher == role => WaitingPlace {
                at: self.route_to_holder(fetcher).end(),
                ..bank.places[self.holder]
            },
            _ => bank.places[role],
        };
        let walkers: Vec<_> = self.party.iter().map(|&role| (role, start(role))).collect();
        let room = |role: usize| self.staging.labels[role].room;
        let pairs = self.party.windows(2);
        let gap = pairs.map(|pair| f64::midpoint(room(pair[0]), room(pair[1])));
        SingleFile::new(
            layout,
            self.goes_over,
            &walkers,
            gap.fold(46.0 * layout.size, f64::max),
        )
    }

    fn route_to_holder(&self, fetcher: usize) -> Polyline {
        let layout = &self.staging.layout;
        let bank = layout.bank(!self.goes_over);
        bank.route_to_meet(fetcher, self.holder, ARMS_LENGTH * layout.size)
    }

    /// The next bearer comes to the holder, who steps out, passes the torch and steps back.
    fn hand_over(&self, still: &mut Still, share: f64) {
        let Some(fetcher) = self.fetcher() else {
            return;
        };
        let way = self.route_to_holder(fetcher);
        let come = progress(share, 0.0, 0.42);
        let distance = way.length() * eased(come);
        let stride = swing(come * BRISK_STRIDES);
        self.put(
            &mut still.actors[fetcher],
            &|ahead| way.at(distance + ahead),
            stride,
        );

        let place = self.staging.layout.bank(!self.goes_over).places[self.holder];
        let out = eased(progress(share, 0.28, 0.46) - progress(share, 0.84, 1.0));
        let host = place.at.toward(Point::new(place.at.x, place.lane), out);
        let giver = &mut still.actors[self.holder];
        giver.at = host;
        giver.face(way.end());
        if share < 0.84 {
            giver.arms = Arms::Out;
        }
        if come >= 1.0 {
            let taker = &mut still.actors[fetcher];
            taker.face(host);
            taker.arms = Arms::Out;
        }
        let passed = progress(share, 0.52, 0.76);
        if passed < 1.0 {
            still.taker = (passed > 0.0).then(|| (fetcher, eased(passed)));
        } else {
            still.holder = Some(fetcher);
        }
    }

    /// Moves the file from one mark to another while the clock is stopped.
    pub fn hurry(&self, still: &mut Still, file: &SingleFile, from: f64, to: f64, share: f64) {
        // Even the ends are not quite at rest, so that one beat runs into the next.
        let head = mix(from, to, mix(share, eased(share), 0.7));
        self.put_file(still, file, head, share * BRISK_STRIDES, 0.9);
    }

    /// The quick stride out and lean into it, and the slow plod.
    fn walk(&self, still: &mut Still, file: &SingleFile, head: f64, share: f64) {
        let (strides_a_second, length, lean) = match self.build {
            Build::Quick => (2.4, 1.25, 7.0),
            Build::Steady => (1.8, 1.0, 2.0),
            Build::Laden => (1.3, 0.75, 4.0),
            Build::Slow => (0.9, 0.55, 6.0),
        };
        let phase = share * self.walk_seconds * strides_a_second;
        self.put_file(still, file, head, phase, length);
        for &role in &self.party {
            let actor = &mut still.actors[role];
            if actor.stride.is_some() {
                actor.lean = lean;
            }
        }
    }

    fn put_file(
        &self,
        still: &mut Still,
        file: &SingleFile,
        head: f64,
        phase: f64,
        stride_length: f64,
    ) {
        let has_crossed = head > file.milestones().arrived;
        for (rank, &role) in self.party.iter().enumerate() {
            let actor = &mut still.actors[role];
            let stride = stride_length * swing(phase + rank as f64 * 0.3);
            if has_crossed {
                actor.is_across = self.goes_over;
            }
            self.put(actor, &|ahead| file.walker(rank, head + ahead), stride);
        }
        still.holder = self.bearer.or(Some(self.holder));
    }

    /// `way` gives the point that is some pixels ahead of the actor. They walk if it goes on.
    fn put(&self, actor: &mut Actor, way: &dyn Fn(f64) -> Point, stride: f64) {
        let layout = &self.staging.layout;
        actor.at = way(0.0);
        actor.size = layout.size_at(actor.at);
        actor.faces_right = actor.at.x < 0.0;
        if way(0.5) == actor.at || way(-0.5) == actor.at {
            return;
        }
        actor.stride = Some(stride);
        actor.nudge.y = -1.6 * actor.size * (1.0 - stride.abs());
        // Where the way runs straight up or down, they face as it next turns.
        let look = 0.5 * layout.row_gap;
        let turn = way(look).x - way(-look).x;
        actor.faces_right = if turn.abs() > 1.0 {
            turn > 0.0
        } else {
            self.goes_over
        };
    }
}
