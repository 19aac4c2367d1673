//! Where everyone is at an instant: one by one, or as two throngs with their counts.

use unicode_width::UnicodeWidthStr;

use super::figure::{Build, FigureProps};
use super::layout::{Layout, Point};
use crate::schedule::goes_over;
use crate::solve::positions::Group;
use crate::text;
use crate::web::components::common::marks;
use crate::web::state::cast::{Cast, Person};
use crate::web::state::playback::Frame;

/// How many figures stand for a whole crowd.
pub const THRONG: usize = 15;
/// How many of a crowd's walkers are drawn.
const FILE: usize = 6;

pub struct Placement {
    /// Each with a key that stays the same while they stand.
    pub standing: Vec<(usize, FigureProps)>,
    pub walking: Vec<FigureProps>,
    pub captions: Vec<Caption>,
    pub torch: Point,
}

pub struct Caption {
    pub at: Point,
    pub words: String,
    pub is_count: bool,
}

impl Placement {
    /// `chosen` are those who will make the next crossing of a game.
    pub fn new(cast: &Cast, frame: &Frame, chosen: Group, layout: Layout) -> Self {
        let goes_over =
            frame.position.map_or(goes_over(frame.at.crossing), |it| it.position.torch_is_near());
        let animation = frame.animation.as_ref().filter(|_| frame.at.share > 0.0);
        let walkers =
            animation.map_or(&[][..], |it| it.timeline.schedule().crossing(frame.at.crossing));
        let instant = Instant { cast, frame, chosen, layout, goes_over, walkers };
        let torch = layout.post(!goes_over);
        let mut all =
            Self { standing: Vec::new(), walking: Vec::new(), captions: Vec::new(), torch };
        if cast.is_crowd() {
            instant.place_throngs(&mut all);
        } else {
            instant.place_standing(&mut all);
        }
        instant.place_walkers(&mut all);
        all
    }
}

struct Instant<'a> {
    cast: &'a Cast,
    frame: &'a Frame,
    chosen: Group,
    layout: Layout,
    /// Whether the torch is on, or set out from, the near bank.
    goes_over: bool,
    walkers: &'a [u32],
}

impl Instant<'_> {
    fn place_standing(&self, all: &mut Placement) {
        let people = self.cast.puzzle.people();
        let is_across = match (self.frame.position, &self.frame.animation) {
            (Some(place), _) => {
                (0..people as u32).map(|it| !place.position.near().contains(it)).collect()
            }
            (None, Some(animation)) => animation.timeline.across_after(self.frame.at.crossing),
            (None, None) => vec![false; people],
        };
        for (person, is_across) in (0..).zip(is_across).filter(|(it, _)| !self.walkers.contains(it))
        {
            let at = self.layout.place(person as usize, is_across);
            if self.layout.rows == 1 {
                all.captions.extend(self.captions_under(person, at));
            }
            all.standing.push((person as usize, self.figure(person, at, !is_across)));
        }
    }

    fn place_throngs(&self, all: &mut Placement) {
        let (everyone, walking) = (self.cast.puzzle.people(), self.walkers.len());
        let timeline = self.frame.animation.as_ref().map(|animation| &animation.timeline);
        let across = timeline.map_or(0, |timeline| timeline.after(self.frame.at.crossing).across);
        let far = across - if self.goes_over { 0 } else { walking };
        for (is_across, count) in [(false, everyone - far - walking), (true, far)] {
            for place in 0..(count * THRONG).div_ceil(everyone).max(count.min(3)) {
                let figure =
                    self.figure(place as u32, self.layout.place(place, is_across), !is_across);
                let key = place + THRONG * usize::from(is_across);
                all.standing
                    .push((key, FigureProps { person: Person::in_throng(place), ..figure }));
            }
            all.captions.push(count_at(self.layout.banner(is_across), count));
        }
    }

    fn place_walkers(&self, all: &mut Placement) {
        let (&Self { cast, frame, layout, goes_over, walkers, .. }, Some(animation)) =
            (self, &self.frame.animation)
        else {
            return;
        };
        // Whoever the dark catches is drawn on the bridge, not on the way to it or from it.
        let end = Some(animation.end()).filter(|end| end.crossing == frame.at.crossing);
        let share = frame.at.share * end.map_or(1.0, |end| end.share.clamp(0.3, 0.68) / end.share);
        let party = if cast.is_crowd() { walkers.len().min(FILE) } else { walkers.len() };
        for (index, &person) in walkers[..party].iter().enumerate() {
            // The file keeps the order of the banks, so nobody has to overtake.
            let rank = if goes_over { party - 1 - index } else { index };
            let place = if cast.is_crowd() { index } else { person as usize };
            let at = layout.walk(place, (rank, party), goes_over, share);
            if rank == 0 {
                all.torch = layout.carry(at, goes_over, share);
            }
            let strides = (1.6 + animation.seconds(frame.at.crossing) * 0.9).min(12.0);
            let phase = share * strides + rank as f64 * 0.3;
            all.walking.push(FigureProps {
                stride: Some(if frame.is_dark {
                    0.35
                } else {
                    (phase.fract() * 4.0 - 2.0).abs() - 1.0
                }),
                holds_torch: rank == 0 && all.torch != layout.post(all.torch.x > 0.0),
                ..self.figure(person, at, goes_over)
            });
        }
        if party < walkers.len() {
            all.captions
                .push(count_at(Point { x: 0.0, y: layout.deck(0.0) + 36.0 }, walkers.len()));
        }
    }

    fn figure(&self, position: u32, at: Point, faces_right: bool) -> FigureProps {
        let puzzle = &self.cast.puzzle;
        FigureProps {
            person: self.cast.person(position),
            position,
            build: Build::of(puzzle.pace(&[position]), puzzle),
            at,
            size: self.layout.size,
            faces_right,
            stride: None,
            holds_torch: false,
            is_chosen: !self.cast.is_crowd() && self.chosen.contains(position),
            marks: self.marks_of(position),
            rows: self.layout.rows,
            weight: puzzle.weights().map(|weights| weights[position as usize]),
        }
    }

    fn marks_of(&self, position: u32) -> Vec<&'static str> {
        let roles = self
            .cast
            .puzzle
            .twists()
            .iter()
            .flat_map(|it| it.sets().into_iter().zip(marks(it.kind())));
        let mut own = Vec::new();
        for (set, &mark) in roles {
            own.extend((set.contains(position) && !own.contains(&mark)).then_some(mark));
        }
        own
    }

    /// Someone's time, and their name if their tag is not all of it.
    fn captions_under(&self, position: u32, at: Point) -> impl Iterator<Item = Caption> {
        let (puzzle, person) = (&self.cast.puzzle, self.cast.person(position));
        let (room, time) = ((self.layout.spacing / 9.2) as usize, puzzle.pace(&[position]));
        let forms = [text::duration(puzzle, time), text::amount(time)].map(|form| form.plain());
        let time = forms.into_iter().find(|form| form.width() <= room);
        let name = shortened(&person.name, room);
        let is_telling = name != *person.tag && (room > 5 || name == *person.name);
        time.into_iter().chain(is_telling.then_some(name)).zip([20.0, 36.0]).map(
            move |(words, down)| Caption {
                at: Point { y: at.y + down, ..at },
                words,
                is_count: false,
            },
        )
    }
}

fn count_at(at: Point, count: usize) -> Caption {
    Caption { at, words: text::count(count).plain(), is_count: true }
}

/// A name that is at most `room` columns wide. A Chinese character takes two.
fn shortened(name: &str, room: usize) -> String {
    let mut short = String::from(name);
    if name.width() > room {
        while short.width() >= room && short.pop().is_some() {}
        short.push('…');
    }
    short
}
