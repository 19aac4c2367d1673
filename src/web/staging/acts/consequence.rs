//! What comes of a broken rule. There is one act for each kind of rule, so each must suit any figures.

use super::{Act, FallingPlank, ShownSign, Sign};
use crate::game::Mishap;
use crate::puzzle::{Breach, Group, Place, Twist, TwistKind, Weight};
use crate::web::layout::{Point, bounce, bounded, eased, mix, progress, swing};
use crate::web::staging::{Actor, Arms, Mood, Staging};

/// Between two people of size 1, when one has come up to the other.
const CLOSE: f64 = 52.0;

pub struct Consequence<'a> {
    pub staging: &'a Staging,
    pub act: &'a mut Act,
    /// Of the way through it.
    pub share: f64,
    /// Those whom the broken rule is about.
    pub culprits: Group,
}

impl Consequence<'_> {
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
            Breach::Capacity { .. }
            | Breach::FromTheStart(_)
            | Breach::FromTheStartOnFarBank(_) => {}
        }
    }

    fn break_twist(&mut self, twist: Twist, company: Group, place: Place) {
        let [first, second, _] = twist.sets().map(|set| set & company);
        let [.., guards] = twist.sets();
        match twist.kind() {
            TwistKind::Carriers => return self.grope(company),
            // No crossing breaks these.
            TwistKind::Far | TwistKind::Stay => return,
            TwistKind::Apart => self.bicker(first),
            TwistKind::Timid => self.tremble(first),
            TwistKind::Guard => {
                self.lunge(first, second);
                self.look_on(guards);
            }
            TwistKind::Outnumber => self.close_in(first, second),
        }
        // What happens on the bank that was left would otherwise be in the dark.
        if place != Place::Bridge {
            let middle = self.middle(first).toward(self.middle(company), 0.5);
            let spot = middle.shifted(0.0, -30.0 * self.staging.layout.size);
            self.act.still.spotlight = Some((spot, self.entrance()));
        }
    }

    /// With nobody to carry the torch, they totter in the dark.
    fn grope(&mut self, party: Group) {
        let lean = 13.0 * swing(self.share * 3.0 + 0.25);
        for person in party.people() {
            let actor = self.actor(person);
            actor.mood = Mood::Dismayed;
            actor.arms = Arms::Out;
            actor.lean = lean;
        }
        self.say(party, Sign::NoTorch);
    }

    /// They shout each other down in turn.
    fn bicker(&mut self, rivals: Group) {
        let middle = self.middle(rivals);
        for (turn, person) in (0..).zip(rivals.people()) {
            let thrust = swing(self.share * 3.0 + 0.5 * f64::from(turn)) * self.entrance();
            let actor = self.actor(person);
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

    /// Alone, they shake and look this way and that.
    fn tremble(&mut self, timid: Group) {
        let looks_right = swing(self.share * 2.0) > 0.0;
        for person in timid.people() {
            self.cower(person);
            self.actor(person).faces_right = looks_right;
        }
        self.say(timid, Sign::Fear);
    }

    /// The fiercer of two goes for the other, who bolts. Equals only quarrel.
    fn lunge(&mut self, wards: Group, others: Group) {
        let menace = |person: &u32| menace(self.figure(*person));
        let (Some(ward), Some(other)) = (wards.people().next(), others.people().max_by_key(menace))
        else {
            return;
        };
        let are_equals = menace(&ward) == menace(&other);
        let (chaser, prey) = if menace(&ward) > menace(&other) {
            (ward, other)
        } else {
            (other, ward)
        };
        let side = self.side(chaser, prey);
        self.pounce(chaser, self.landing(prey, side, 0.0), side);
        if are_equals {
            return self.bicker(Group::of(&[ward, other]));
        }
        let leap = bounce(self.share * 3.0 - 0.1) * self.entrance();
        let retreat = 12.0 * self.entrance();
        let limit = self.reach();
        let actor = self.actor(prey);
        let x = bounded(actor.at.x - side * retreat * actor.size, -limit, limit);
        actor.nudge = Point::new(x - actor.at.x, -(24.0 * actor.size).min(26.0) * leap);
        actor.faces_right = side < 0.0;
        actor.mood = Mood::Dismayed;
        actor.stride = Some(1.3 * leap);
        actor.lean = -8.0 * leap;
        self.threaten(chaser);
        self.say(Group::of(&[prey]), Sign::Alarm);
    }

    /// One who should have been there sees it from too far away.
    fn look_on(&mut self, guards: Group) {
        if let Some(guard) = guards.people().next() {
            self.actor(guard).mood = Mood::Dismayed;
            self.say(Group::of(&[guard]), Sign::Alarm);
        }
    }

    /// The many come up to the nearest of the few, one behind another.
    fn close_in(&mut self, few: Group, many: Group) {
        // How many have come up on the left and on the right of each.
        let mut crowding = vec![[0.0; 2]; self.act.still.actors.len()];
        let mut waiting = many;
        let mut last = None;
        while let Some((chaser, prey)) = self.nearest_pair(waiting, few) {
            last = Some(chaser);
            waiting = waiting.toggled(chaser);
            let before = &mut crowding[prey as usize];
            let mut side = self.side(chaser, prey);
            if !self.is_in_view(self.landing(prey, side, before[usize::from(side > 0.0)])) {
                side = -side;
            }
            let before = &mut before[usize::from(side > 0.0)];
            self.pounce(chaser, self.landing(prey, side, *before), side);
            *before += 1.0;
        }
        for person in few.people() {
            self.cower(person);
        }
        let sign = Sign::Outnumbered {
            few: few.len(),
            many: many.len(),
        };
        self.say(few, sign);
        if let Some(chaser) = last {
            self.threaten(chaser);
        }
    }

    /// The bridge sags under them, bounces, and sheds planks.
    fn overload(&mut self, party: Group, weight: Weight, load: Weight) {
        let layout = &*self.staging.layout;
        let middle = layout.deck(0.5);
        let deepest = (36.0 * layout.size).min(layout.height - middle.y - 12.0 * layout.size);
        let wobble = swing(self.share * 3.5) * (1.0 - self.share);
        let sag = deepest * self.entrance() * (0.85 + 0.15 * wobble);
        self.act.still.sag = sag;
        for person in party.people() {
            let actor = self.actor(person);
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
        self.say(party, Sign::Overload { weight, load });
    }

    /// The spot on one side of someone, behind `others` who are there already.
    fn landing(&self, prey: u32, side: f64, others: f64) -> Point {
        let prey = &self.act.still.actors[prey as usize];
        prey.at
            .shifted(side * (CLOSE + 37.0 * others) * prey.size, 3.0 * prey.size)
    }

    /// How far from the middle of the scene someone can stand, and lunge, and still be whole.
    fn reach(&self) -> f64 {
        let layout = &self.staging.layout;
        layout.width / 2.0 - 31.0 * layout.size
    }

    fn is_in_view(&self, at: Point) -> bool {
        at.x.abs() <= self.reach()
    }

    /// Someone leaps to a spot on one side of their prey, and snaps at it.
    fn pounce(&mut self, chaser: u32, landing: Point, side: f64) {
        let come = self.entrance();
        let snap = bounce(self.share * 3.0 + 0.3 * f64::from(chaser)) * come;
        let goal = Point::new(bounded(landing.x, -self.reach(), self.reach()), landing.y);
        let actor = self.actor(chaser);
        let home = actor.at;
        actor.at = home.toward(goal, come);
        actor.nudge = Point::new(
            -side * 8.0 * snap * actor.size,
            -14.0 * bounce(come) * actor.size,
        );
        actor.faces_right = side < 0.0;
        actor.lean = 12.0 * snap;
        actor.stride = Some(1.2 * snap);
        actor.mood = Mood::Fierce;
        self.make_way(goal, home);
    }

    /// 1 if one person comes at another from the right, and -1 from the left. From straight before
    /// or behind, they come from the middle of the scene.
    fn side(&self, chaser: u32, prey: u32) -> f64 {
        let x = |person: u32| self.act.still.actors[person as usize].at.x;
        let offset = x(chaser) - x(prey);
        if offset.abs() > 12.0 {
            offset.signum()
        } else {
            -x(prey).signum()
        }
    }

    fn nearest_pair(&self, ones: Group, others: Group) -> Option<(u32, u32)> {
        let at = |person: u32| self.act.still.actors[person as usize].at;
        let pairs = ones
            .people()
            .flat_map(|one| others.people().map(move |other| (one, other)));
        pairs.min_by_key(|&(one, other)| at(one).distance(at(other)) as u32)
    }

    fn cower(&mut self, person: u32) {
        let shake = swing(self.share * 14.0 + 0.25);
        let actor = self.actor(person);
        actor.nudge.x = 1.6 * shake * actor.size;
        actor.lean = -7.0;
        actor.mood = Mood::Shivering;
    }

    /// Whoever waits where another is to land takes the place that they have left.
    fn make_way(&mut self, landing: Point, vacated: Point) {
        let come = self.entrance();
        let culprits = self.culprits;
        let bystanders = self.act.still.actors.iter_mut();
        let in_the_way = bystanders
            .filter(|it| !culprits.contains(it.role as u32))
            .filter(|it| it.at.distance(landing) < 42.0 * it.size)
            .min_by_key(|it| it.at.distance(landing) as u32);
        if let Some(bystander) = in_the_way {
            bystander.at = bystander.at.toward(vacated, come);
        }
    }

    fn threaten(&mut self, chaser: u32) {
        let sign = match self.figure(chaser) {
            "wolf" | "goat" | "ogre" | "zombie" => Sign::Hunger,
            _ => Sign::Anger,
        };
        self.say(Group::of(&[chaser]), sign);
    }

    fn say(&mut self, speakers: Group, sign: Sign) {
        if self.share > 0.08 && !self.act.is_rewinding {
            let feet = self.middle(speakers);
            self.act.signs.push(ShownSign { sign, feet });
        }
    }

    /// The share of the way that people have come into their poses.
    fn entrance(&self) -> f64 {
        eased(progress(self.share, 0.0, 0.22))
    }

    fn middle(&self, group: Group) -> Point {
        let places = group
            .people()
            .map(|person| self.act.still.actors[person as usize].at);
        let sum = places.fold(Point::default(), |sum, at| sum.shifted(at.x, at.y));
        Point::default().toward(sum, 1.0 / group.len() as f64)
    }

    fn actor(&mut self, person: u32) -> &mut Actor {
        &mut self.act.still.actors[person as usize]
    }

    fn figure(&self, person: u32) -> &'static str {
        self.staging.costumes[person as usize].person.figure()
    }
}

/// A rule does not say who would go for whom, so the figures do.
fn menace(figure: &str) -> u8 {
    match figure {
        "cabbage" => 0,
        "goat" | "cat" | "toddler" | "teddy" => 1,
        "dog" | "thief" => 3,
        "wolf" | "ogre" | "zombie" => 4,
        _ => 2,
    }
}
