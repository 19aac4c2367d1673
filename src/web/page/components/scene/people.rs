//! Everyone in the scene: one by one, or as two throngs with their counts.

use yew::prelude::*;

use super::figure::{Build, Figure};
use super::layout::{Layout, Point};
use super::shot::Shot;
use crate::web::drawing::cast::{Cast, Person};
use crate::web::drawing::memo::memo;
use crate::web::drawing::parts::px;
use crate::words::grouped;

/// How many figures stand for a whole crowd.
pub const THRONG: usize = 15;
/// How many of a crowd's walkers are drawn.
const FILE: usize = 6;

pub struct People {
    /// With a blank for each walker, so that the others keep their places and are left alone.
    pub standing: Vec<Html>,
    pub walking: Vec<Html>,
    pub captions: Vec<Html>,
    pub torch: Point,
}

impl People {
    pub fn new(cast: &Cast, shot: &Shot, layout: Layout) -> Self {
        let torch = layout.post(!shot.goes_over);
        let mut people =
            Self { standing: Vec::new(), walking: Vec::new(), captions: Vec::new(), torch };
        if cast.is_crowd() {
            people.throngs(cast, shot, layout);
        } else {
            people.banks(cast, shot, layout);
        }
        people.walkers(cast, shot, layout);
        people
    }

    fn banks(&mut self, cast: &Cast, shot: &Shot, layout: Layout) {
        for (position, &is_across) in (0..).zip(&shot.is_across) {
            if shot.walkers.contains(&position) {
                self.standing.push(Html::default());
                continue;
            }
            let figure = figure(cast, position, layout.place(position as usize, is_across), layout);
            if layout.rows == 1 {
                self.caption(cast, &figure, layout);
            }
            self.standing.push(memo(Figure {
                faces_right: !is_across,
                is_chosen: shot.chosen.contains(position),
                ..figure
            }));
        }
    }

    fn throngs(&mut self, cast: &Cast, shot: &Shot, layout: Layout) {
        let everyone = cast.puzzle.people();
        let far = shot.across - if shot.goes_over { 0 } else { shot.walkers.len() };
        for (is_across, count) in [(false, everyone - far - shot.walkers.len()), (true, far)] {
            let drawn = (count * THRONG).div_ceil(everyone).max(count.min(3));
            self.standing.extend((0..THRONG).map(|place| {
                let someone = figure(cast, place as u32, layout.place(place, is_across), layout);
                let someone =
                    Figure { person: Person::in_throng(place), faces_right: !is_across, ..someone };
                if place < drawn { memo(someone) } else { Html::default() }
            }));
            self.captions.push(label("count", layout.banner(is_across), &grouped(count)));
        }
    }

    fn walkers(&mut self, cast: &Cast, shot: &Shot, layout: Layout) {
        let party = if cast.is_crowd() { shot.walkers.len().min(FILE) } else { shot.walkers.len() };
        for (index, &position) in shot.walkers[..party].iter().enumerate() {
            // The file keeps the order of the banks, so nobody has to overtake.
            let rank = if shot.goes_over { party - 1 - index } else { index };
            let place = if cast.is_crowd() { index } else { position as usize };
            let at = layout.walk(place, (rank, party), shot.goes_over, shot.share);
            if rank == 0 {
                self.torch = layout.carry(at, shot.goes_over, shot.share);
            }
            self.walking.push(memo(Figure {
                faces_right: shot.goes_over,
                stride: Some(shot.stride(rank)),
                holds_torch: rank == 0 && self.torch != layout.post(self.torch.x > 0.0),
                is_chosen: !cast.is_crowd() && shot.chosen.contains(position),
                ..figure(cast, position, at, layout)
            }));
        }
        if party < shot.walkers.len() {
            let under_bridge = Point { x: 0.0, y: layout.deck(0.0) + 36.0 };
            self.captions.push(label("count", under_bridge, &grouped(shot.walkers.len())));
        }
    }

    /// Under someone who stands: their time, and their name if their tag is not all of it.
    fn caption(
        &mut self,
        cast: &Cast,
        Figure { person, position, at, .. }: &Figure,
        layout: Layout,
    ) {
        let room = (layout.spacing / 9.2) as usize;
        let time = cast.puzzle.times()[*position as usize];
        let time = [cast.puzzle.lasting(time), time.to_string()]
            .into_iter()
            .find(|text| text.len() <= room);
        let name = shortened(&person.name, room);
        let is_telling = name != *person.tag && (room > 5 || name == *person.name);
        for (line, words) in time.into_iter().chain(is_telling.then_some(name)).enumerate() {
            self.captions.push(label(
                "",
                Point { y: at.y + 20.0 + 16.0 * line as f64, ..*at },
                &words,
            ));
        }
    }
}

fn figure(cast: &Cast, position: u32, at: Point, layout: Layout) -> Figure {
    Figure {
        person: cast.person(position),
        position,
        build: Build::of(cast.puzzle.times()[position as usize], &cast.puzzle),
        at,
        size: layout.size,
        faces_right: true,
        stride: None,
        holds_torch: false,
        is_chosen: false,
    }
}

fn shortened(name: &str, room: usize) -> String {
    // A wide script, such as Chinese, takes more room.
    let room =
        if name.chars().any(|character| character > '\u{2e80}') { room * 3 / 5 } else { room };
    match name.chars().nth(room) {
        Some(_) => name.chars().take(room - 1).chain(['…']).collect(),
        None => name.into(),
    }
}

fn label(class: &'static str, at: Point, words: &str) -> Html {
    html! { <text {class} x={px(at.x)} y={px(at.y)}>{ words }</text> }
}
