//! The gorge at night: a picture computed from a timeline and an instant.

mod figure;
mod landscape;
mod layout;

use yew::prelude::*;

use super::Dispatch;
use super::announcer::narration;
use crate::schedule::goes_over;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::memo::memo;
use crate::web::drawing::parts::{decimal, flag, px, sprite};
use crate::web::page::browser::events;
use crate::web::page::state::{Action, State, Turn};
use crate::web::protocol::Spot;
use figure::{Build, Figure};
use landscape::Landscape;
use layout::{Layout, Point};

/// Who is where, and how the torch burns.
struct Shot<'a> {
    is_across: Vec<bool>,
    walkers: &'a [u32],
    /// Whether the torch is, or set out from, the near bank.
    goes_over: bool,
    /// How far the walkers have come.
    share: f64,
    /// Swings of their legs in the whole crossing.
    strides: f64,
    fuel: f64,
    is_dark: bool,
}

impl<'a> Shot<'a> {
    fn new(state: &'a State) -> Self {
        let (playback, at) = (&state.playback, state.playback.at());
        let mut shot = Self {
            is_across: vec![false; state.puzzle().people()],
            walkers: &[],
            goes_over: goes_over(at.crossing),
            share: at.share,
            strides: 0.0,
            fuel: 1.0,
            is_dark: state.is_dark(),
        };
        if let Some(Spot { position, .. }) = state.spot {
            shot.is_across = (0..shot.is_across.len() as u32)
                .map(|person| !position.near().contains(person))
                .collect();
            return Self { goes_over: position.torch_is_near(), is_dark: false, ..shot };
        }
        let Some(reel) = &playback.reel else { return shot };
        shot.is_across = reel.timeline.across_after(at.crossing);
        shot.fuel -= playback.elapsed().share_of(reel.torch);
        if at.share > 0.0 {
            shot.walkers = reel.timeline.schedule().crossing(at.crossing);
            shot.strides = (1.6 + reel.seconds(at.crossing) * 0.9).min(12.0);
            // Whoever the dark catches is drawn on the bridge, not on the way to it or from it.
            let end = reel.end();
            if end.crossing == at.crossing && end.share > 0.0 {
                shot.share *= end.share.clamp(0.3, 0.68) / end.share;
            }
        }
        shot
    }

    fn stride(&self, rank: usize) -> f64 {
        let phase = self.share * self.strides + rank as f64 * 0.3;
        (phase.fract() * 4.0 - 2.0).abs() - 1.0
    }
}

pub fn scene(state: &State, is_narrow: bool, dispatch: &Dispatch) -> Html {
    let (cast, shot) = (&state.cast, Shot::new(state));
    let layout = Layout::new(cast.puzzle.people(), is_narrow);
    let mut torch = layout.post(!shot.goes_over);
    let (mut standing, mut walking, mut captions) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &is_across) in shot.is_across.iter().enumerate() {
        let mut pose = Figure {
            person: cast.person(index as u32),
            build: Build::of(cast.puzzle.times()[index], &cast.puzzle),
            at: layout.place(index, is_across),
            size: layout.size,
            faces_right: !is_across,
            stride: None,
            holds_torch: false,
            position: index,
            is_chosen: state.is_playing() && state.play.game.chosen.contains(index as u32),
        };
        if let Some(place) = shot.walkers.iter().position(|&walker| walker as usize == index) {
            // The file keeps the order of the banks, so nobody has to overtake.
            let party = shot.walkers.len();
            let rank = if shot.goes_over { party - 1 - place } else { place };
            pose.at = layout.walk(index, (rank, party), shot.goes_over, shot.share);
            pose.stride = Some(if shot.is_dark { 0.35 } else { shot.stride(rank) });
            if rank == 0 {
                torch = layout.carry(pose.at, shot.goes_over, shot.share);
                pose.holds_torch = torch != layout.post(torch.x > 0.0);
            }
            walking.push(memo(pose));
            // Those who stand keep their places in the list, and so are left alone.
            standing.push(Html::default());
        } else {
            if layout.rows == 1 {
                captions.extend(caption(cast, index, pose.at, layout));
            }
            standing.push(memo(pose));
        }
    }
    let at_torch = |size: f64| {
        format!("translate({} {})scale({})", px(torch.x), px(torch.y), decimal(size, 100))
    };
    let glow = if is_narrow { 0.7 } else { 1.0 } * (0.42 + 0.58 * shot.fuel);
    let dispatch = dispatch.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(person) =
            events::data(&event, "data-person").and_then(|person| person.parse().ok())
        {
            dispatch.send(Action::Turn(Turn::Toggle(person)));
        }
    };
    let is_won = state.playback.is_at_end() && state.has_won();
    html! {
        <svg id="scene" viewBox={layout.view_box()} preserveAspectRatio="xMidYMid slice" role="img" aria-label={narration(state)}
            translate="no" data-dark={flag(shot.is_dark)} data-shallow={(layout.rows <= 2).then_some("")} data-won={is_won.then_some("")} {onclick}>
            { memo(Landscape { layout }) }
            <g class="sparks">
                <use href="#burst" x="-120" y="128" color="#ffd98a" />
                <use href="#burst" x="10" y="112" color="#ff9fd6" />
                <use href="#burst" x="196" y="124" color="#8ff0c0" />
            </g>
            <circle class="glow" r="170" transform={at_torch(glow)} />
            <g>{ standing }</g>
            <g>{ walking }</g>
            <g class="captions">{ captions }</g>
            { sprite("torch", Some(at_torch(1.0))) }
            { sprite(if shot.is_dark { "smoke" } else { "flame" }, Some(at_torch(0.7 + 0.4 * shot.fuel))) }
            <rect class="night" x="-900" y="-400" width="1800" height="800" />
        </svg>
    }
}

/// Under someone who stands: their time, and their name if their tag is not all of it.
fn caption(cast: &Cast, index: usize, at: Point, layout: Layout) -> impl Iterator<Item = Html> {
    let person = cast.person(index as u32);
    let room = (layout.spacing / 8.4) as usize;
    let time = cast.puzzle.times()[index];
    let times = [cast.puzzle.lasting(time), time.to_string()];
    let time = times.into_iter().find(|text| text.len() <= room);
    let name = shortened(&person.name, room);
    let is_telling = name != *person.tag && (room > 5 || name == *person.name);
    (time.into_iter().chain(is_telling.then_some(name)).enumerate()).map(move |(line, words)| {
        label(Point { y: at.y + 20.0 + 16.0 * line as f64, ..at }, &words)
    })
}

fn shortened(name: &str, room: usize) -> String {
    // A wide script, such as Chinese, takes about twice the room.
    let room =
        if name.chars().any(|character| character > '\u{2e80}') { room * 3 / 5 } else { room };
    match name.chars().nth(room) {
        Some(_) => name.chars().take(room - 1).chain(['…']).collect(),
        None => name.into(),
    }
}

fn label(at: Point, words: &str) -> Html {
    html! { <text x={px(at.x)} y={px(at.y)}>{ words }</text> }
}
