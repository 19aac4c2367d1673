//! What comes of a broken rule. An act goes by the kind of rule, so each must suit any figures.

use super::{Act, FallingPlank, ShownSign, Sign};
use crate::game::Mishap;
use crate::puzzle::{Breach, Group, Place, Twist, TwistKind, Weight};
use crate::web::layout::{Point, bounce, eased, mix, progress, swing};
use crate::web::staging::{Actor, Arms, Mood, Spotlight, Staging};

/// Signs appear once this share of the consequence has been shown.
const SIGN_DELAY: f64 = 0.08;
/// People take this share of the consequence to come into their poses.
const ENTRANCE: f64 = 0.22;

pub struct Consequence<'a> {
    pub staging: &'a Staging,
    pub act: &'a mut Act,
    /// How much of the consequence has been shown.
    pub share: f64,
    /// Those whom the broken rule is about.
    pub culprits: Group,
}

impl Consequence<'_> {
    /// Poses people who have come as far as where the rule is broken.
    pub fn play(&mut self, mishap: &Mishap) {
        for actor in &mut self.act.still.actors {
            actor.stride = None;
        }
        match mishap.breach {
            Breach::Load { weight, load, .. } => self.overload(mishap.party, weight, load),
            Breach::Twist {
                twist,
                ref people,
                place,
            } => self.break_twist(twist, Group::of(people), place),
            // These have no act.
            Breach::Capacity { .. }
            | Breach::FromTheStart(_)
            | Breach::FromTheStartOnFarBank(_) => {}
        }
    }

    /// `company` is everyone in the place where the twist is broken. The match names every kind, so
    /// that the compiler asks for the act of a new one. Kinds may share an act.
    fn break_twist(&mut self, twist: Twist, company: Group, place: Place) {
        let [first_set, second_set, third_set] = twist.sets();
        let first_here = first_set & company;
        let second_here = second_set & company;
        match twist.kind() {
            TwistKind::Carriers => self.totter(company),
            TwistKind::Apart => self.bicker(first_here),
            TwistKind::Timid => self.tremble(first_here),
            TwistKind::Guard => {
                self.lunge(first_here, second_here);
                self.look_on(third_set);
            }
            TwistKind::Outnumber => self.close_in(first_here, second_here),
            // No crossing breaks these.
            TwistKind::Far | TwistKind::Stay => {}
        }
        // What happens on the bank that was left would otherwise be in the dark.
        if place != Place::Bridge {
            let middle = self.middle(first_here).toward(self.middle(company), 0.5);
            self.act.still.spotlight = Some(Spotlight {
                at: middle.shifted(0.0, -30.0 * self.staging.layout.size),
                share: self.entrance(),
            });
        }
    }

    /// With nobody to carry the torch, the party totters in the dark.
    fn totter(&mut self, party: Group) {
        let lean = 13.0 * swing(self.share * 3.0 + 0.25);
        for person in party.people() {
            let actor = self.actor_mut(person);
            actor.mood = Mood::Dismayed;
            actor.arms = Arms::Out;
            actor.lean = lean;
        }
        self.say(party, Sign::NoTorch);
    }

    /// Rivals shout each other down in turn.
    pub(super) fn bicker(&mut self, rivals: Group) {
        let middle = self.middle(rivals);
        for (turn, person) in (0..).zip(rivals.people()) {
            let thrust = swing(self.share * 3.0 + 0.5 * f64::from(turn)) * self.entrance();
            let actor = self.actor_mut(person);
            actor.face(middle);
            actor.mood = Mood::Fierce;
            actor.lean = 13.0 * thrust;
            // A torch that is held out would hide their faces.
            if actor.arms == Arms::Out {
                actor.arms = Arms::Up;
            }
        }
        self.say(rivals, Sign::Anger);
    }

    /// The timid shake, and look this way and that.
    fn tremble(&mut self, timid: Group) {
        let looks_right = swing(self.share * 2.0) > 0.0;
        for person in timid.people() {
            self.cower(person);
            self.actor_mut(person).faces_right = looks_right;
        }
        self.say(timid, Sign::Fear);
    }

    /// A guard who should have been there watches from too far away.
    fn look_on(&mut self, guards: Group) {
        if let Some(guard) = guards.people().next() {
            self.actor_mut(guard).mood = Mood::Dismayed;
            self.say(Group::of(&[guard]), Sign::Alarm);
        }
    }

    /// The bridge sags under the party, bounces, and sheds planks.
    fn overload(&mut self, party: Group, weight: Weight, load: Weight) {
        let layout = &*self.staging.layout;
        let middle = layout.deck(0.5);
        let deepest = (36.0 * layout.size).min(layout.height - middle.y - 12.0 * layout.size);
        let wobble = swing(self.share * 3.5) * (1.0 - self.share);
        let sag = deepest * self.entrance() * (0.85 + 0.15 * wobble);
        self.act.still.sag = sag;
        for person in party.people() {
            let actor = self.actor_mut(person);
            let along = progress(
                actor.at.x,
                layout.near.bridge_end.x,
                layout.far.bridge_end.x,
            );
            actor.at.y += sag * bounce(along);
            actor.mood = Mood::Dismayed;
            actor.arms = Arms::Up;
            actor.lean = 9.0 * wobble;
        }
        self.shed_planks(sag);
        self.say(party, Sign::Overload { weight, load });
    }

    fn shed_planks(&mut self, sag: f64) {
        let layout = &*self.staging.layout;
        for (delay, along) in [(0.1, 0.34), (0.3, 0.66), (0.5, 0.5)] {
            let fall = progress(self.share, delay, delay + 0.7);
            if fall > 0.0 {
                let at = layout
                    .deck(along)
                    .shifted(0.0, sag + mix(8.0, 70.0, fall * fall) * layout.size);
                let angle = 260.0 * fall + 90.0 * along;
                self.act.debris.push(FallingPlank { at, angle });
            }
        }
    }

    pub(super) fn cower(&mut self, person: u32) {
        let shake = swing(self.share * 14.0 + 0.25);
        let actor = self.actor_mut(person);
        actor.nudge.x = 1.6 * shake * actor.size;
        actor.lean = -7.0;
        actor.mood = Mood::Shivering;
    }

    pub(super) fn say(&mut self, speakers: Group, sign: Sign) {
        if self.share > SIGN_DELAY && !self.act.is_rewinding {
            let feet = self.middle(speakers);
            self.act.signs.push(ShownSign { sign, feet });
        }
    }

    /// The share of the way that people have come into their poses.
    pub(super) fn entrance(&self) -> f64 {
        eased(progress(self.share, 0.0, ENTRANCE))
    }

    fn middle(&self, group: Group) -> Point {
        let places = group.people().map(|person| self.actor(person).at);
        let sum = places.fold(Point::default(), |sum, at| sum.shifted(at.x, at.y));
        let weight = 1.0 / group.len() as f64;
        Point::new(sum.x * weight, sum.y * weight)
    }

    pub(super) fn actor(&self, person: u32) -> &Actor {
        &self.act.still.actors[person as usize]
    }

    pub(super) fn actor_mut(&mut self, person: u32) -> &mut Actor {
        &mut self.act.still.actors[person as usize]
    }
}
