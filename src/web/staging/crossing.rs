//! The choreography of one crossing: the torch is fetched, and the party steps up, walks, and steps aside.

use super::crowd::CROWD_WALKERS;
use super::{Actor, Arms, Build, Staging, Still, TorchPassing};
use crate::timeline;
use crate::web::layout::{
    Milestones, PartyMember, Point, Polyline, SingleFile, WaitingPlace, eased, mix, progress, swing,
};
use crate::web::state::animation::Beat;

/// The distance between two people of size 1 whose hands meet.
const ARMS_LENGTH: f64 = 42.0;
/// The least distance between walkers of size 1, where the bridge has room for it.
const WALKING_GAP: f64 = 46.0;
/// How many strides it takes to step up or aside.
const BRISK_STRIDES: f64 = 2.5;
/// The share of a hand-over at which the giver lowers their arm and steps back.
const STEP_BACK: f64 = 0.84;

pub(super) struct StagedCrossing<'a> {
    staging: &'a Staging,
    goes_over: bool,
    /// Who has the torch before the crossing.
    holder: usize,
    /// Who carries the torch over. `None` if nobody in the party may carry it.
    bearer: Option<usize>,
    /// The roles of those who cross, with the bearer first.
    party: Vec<usize>,
    /// The build of the slowest, who sets the pace.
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
        let bearer;
        let build;
        let mut party: Vec<usize>;
        if staging.cast.is_crowd() {
            bearer = Some(holder);
            build = Build::Steady;
            party = (0..people.len().min(CROWD_WALKERS)).collect();
        } else {
            bearer = timeline::bearer(puzzle, holder as u32, people).map(|person| person as usize);
            build = Build::of(puzzle.pace(people), puzzle);
            party = people.iter().map(|&person| person as usize).collect();
        }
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
        let Milestones {
            start,
            set_off,
            arrived,
            end,
        } = file.milestones();
        match beat {
            Beat::HandOver => self.hand_over(still, share),
            Beat::StepUp => self.hurry(still, &file, start, set_off, share),
            Beat::Walk => self.walk(still, &file, mix(set_off, arrived, share), share),
            Beat::StepAside => self.hurry(still, &file, arrived, end, share),
        }
    }

    pub fn file(&self) -> SingleFile<'a> {
        let walkers: Vec<PartyMember> = self
            .party
            .iter()
            .map(|&role| PartyMember {
                person: role,
                start: self.start_of(role),
            })
            .collect();
        SingleFile::new(
            &self.staging.layout,
            self.goes_over,
            &walkers,
            self.wanted_gap(),
        )
    }

    /// Where one of the party is when the file forms.
    fn start_of(&self, role: usize) -> WaitingPlace {
        let places = &self.staging.layout.bank(!self.goes_over).places;
        if self.fetcher() == Some(role) {
            // The fetcher sets out from where they met the holder, and so by the holder's lane.
            WaitingPlace {
                at: self.route_to_holder(role).end(),
                ..places[self.holder]
            }
        } else {
            places[role]
        }
    }

    /// The gap at which no two of the walkers' labels touch.
    fn wanted_gap(&self) -> f64 {
        let room = |role: usize| self.staging.labels[role].room;
        self.party
            .windows(2)
            .map(|pair| f64::midpoint(room(pair[0]), room(pair[1])))
            .fold(WALKING_GAP * self.staging.layout.size, f64::max)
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
        // How far each movement has come. They overlap within the beat.
        let approach = progress(share, 0.0, 0.42);
        let step_out = progress(share, 0.28, 0.46);
        let pass = progress(share, 0.52, 0.76);
        let step_back = progress(share, STEP_BACK, 1.0);

        let route = self.route_to_holder(fetcher);
        let place = self.staging.layout.bank(!self.goes_over).places[self.holder];
        let giver_at = place.at.toward(
            Point::new(place.at.x, place.lane),
            eased(step_out - step_back),
        );
        let giver = &mut still.actors[self.holder];
        giver.at = giver_at;
        giver.face(route.end());
        if share < STEP_BACK {
            giver.arms = Arms::Out;
        }

        let taker = &mut still.actors[fetcher];
        let distance = route.length() * eased(approach);
        let stride = swing(approach * BRISK_STRIDES);
        self.put(taker, &|ahead| route.at(distance + ahead), stride);
        if approach >= 1.0 {
            taker.face(giver_at);
            taker.arms = Arms::Out;
        }

        if pass >= 1.0 {
            still.holder = Some(fetcher);
        } else if pass > 0.0 {
            still.passing = Some(TorchPassing {
                taker: fetcher,
                share: eased(pass),
            });
        }
    }

    /// Moves the file from one milestone to another while the clock is stopped.
    pub fn hurry(&self, still: &mut Still, file: &SingleFile, from: f64, to: f64, share: f64) {
        // Even the ends are not quite at rest, so that one beat runs into the next.
        let head = mix(from, to, mix(share, eased(share), 0.7));
        self.put_file(still, file, head, share * BRISK_STRIDES, 0.9);
    }

    /// The quick stride out and lean into it, and the slow plod.
    fn walk(&self, still: &mut Still, file: &SingleFile, head: f64, share: f64) {
        let (strides_a_second, stride_length, lean) = match self.build {
            Build::Quick => (2.4, 1.25, 7.0),
            Build::Steady => (1.8, 1.0, 2.0),
            Build::Laden => (1.3, 0.75, 4.0),
            Build::Slow => (0.9, 0.55, 6.0),
        };
        let phase = share * self.walk_seconds * strides_a_second;
        self.put_file(still, file, head, phase, stride_length);
        for &role in &self.party {
            let actor = &mut still.actors[role];
            if actor.stride.is_some() {
                actor.lean = lean;
            }
        }
    }

    /// Puts the party in file behind `head`. `phase` counts the strides that the leader has taken.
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

    /// `route` gives the point that is some pixels ahead of the actor, who stands still at either end of it.
    fn put(&self, actor: &mut Actor, route: &dyn Fn(f64) -> Point, stride: f64) {
        let layout = &self.staging.layout;
        actor.at = route(0.0);
        actor.size = layout.size_at(actor.at);
        actor.faces_right = actor.at.x < 0.0;
        let is_at_an_end = route(0.5) == actor.at || route(-0.5) == actor.at;
        if is_at_an_end {
            return;
        }
        actor.stride = Some(stride);
        actor.nudge.y = -1.6 * actor.size * (1.0 - stride.abs());
        // Where the route runs straight up or down, they face as it next turns.
        let sight = 0.5 * layout.row_gap;
        let turn = route(sight).x - route(-sight).x;
        actor.faces_right = if turn.abs() > 1.0 {
            turn > 0.0
        } else {
            self.goes_over
        };
    }
}
