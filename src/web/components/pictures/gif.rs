//! The schedule that is playing, as a GIF. Each frame is drawn out of sight, and then painted.

use std::cell::RefCell;
use std::rc::Rc;

use unicode_width::UnicodeWidthStr;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::COLUMN_WIDTH;
use super::gif_encoder::GifEncoder;
use crate::text::{Text, t};
use crate::web::browser::{files, pictures, sharing};
use crate::web::components::ViewProps;
use crate::web::components::common::Button;
use crate::web::components::scene::Snapshot;
use crate::web::layout::in_own_direction;
use crate::web::state::animation::{Animation, Animator, Frame};
use crate::web::view::share::FilmView;
use crate::web::worker::jobs::BrowserFile;

const SIZE: (u16, u16) = (600, 320);
/// In pixels.
const TITLE_ROOM: f64 = 410.0;
const NAME: &str = "bridge-torch.gif";
/// A long film is shown more quickly, so as to have about this many frames at most.
const MOST_FRAMES: usize = 240;
/// Seconds of the film from one frame to the next, unless there would be too many.
const USUAL_STEP: f64 = 0.16;
/// In hundredths of a second: how long a frame shows, and how long the last one rests.
const FRAME_TIME: u16 = 10;
const REST: u16 = 200;
/// So many frames are painted first, for the palette.
const SAMPLES: usize = 3;

#[derive(Clone, PartialEq)]
enum Phase {
    Idle(Text),
    /// At this one of the frames, which start with the samples.
    Making(usize, Rc<[Frame]>),
    Done(web_sys::File),
}

/// What is gathered from one frame to the next.
#[derive(Default)]
struct Reel {
    backing: String,
    samples: Vec<u8>,
    film: Option<GifEncoder>,
}

fn frames(animation: &Animation) -> Rc<[Frame]> {
    let mut frames = Animator::frames(animation, USUAL_STEP);
    if frames.len() > MOST_FRAMES {
        let haste = frames.len() as f64 / MOST_FRAMES as f64;
        frames = Animator::frames(animation, USUAL_STEP * haste);
    }
    let samples = [0, frames.len() / 2, frames.len() - 1].map(|at| frames[at].clone());
    samples.into_iter().chain(frames).collect()
}

/// Paints the frame on show, and gives the phase that follows.
async fn take(
    picture: &web_sys::Element,
    reel: &RefCell<Reel>,
    at: usize,
    frames: Rc<[Frame]>,
) -> Option<Phase> {
    // A picture can be decoded without the browser ever getting a turn to paint or to hear a tap.
    yew::platform::time::sleep(std::time::Duration::ZERO).await;
    let backing = if at == 0 {
        pictures::backing().await?
    } else {
        reel.borrow().backing.clone()
    };
    let pixels = pictures::pixels(picture, &backing).await?;
    let (reel, is_last) = (&mut *reel.borrow_mut(), at + 1 == frames.len());
    reel.backing = backing;
    if at < SAMPLES {
        reel.samples.extend(pixels);
        reel.film = (at + 1 == SAMPLES)
            .then(|| GifEncoder::new(SIZE, &reel.samples))
            .flatten();
    } else {
        reel.film
            .as_mut()?
            .add(&pixels, if is_last { REST } else { FRAME_TIME })?;
    }
    if !is_last {
        return Some(Phase::Making(at + 1, frames));
    }
    Some(Phase::Done(pictures::as_gif(
        &reel.film.take()?.finish()?,
        NAME,
    )?))
}

#[component]
pub fn Gif(ViewProps { view }: &ViewProps<Rc<FilmView>>) -> Html {
    let (phase, holder) = (use_state(|| Phase::Idle(Text::default())), use_node_ref());
    let reel = use_mut_ref(|| Rc::new(RefCell::new(Reel::default())));
    let (setter, shown, present) = (phase.setter(), holder.clone(), reel.borrow().clone());
    use_effect_with((*phase).clone(), move |phase| {
        // Cancelling, or closing the dialog, drops what the frame in hand would lead to.
        let is_wanted = Rc::new(());
        let wish = Rc::downgrade(&is_wanted);
        let picture = shown
            .cast::<web_sys::Element>()
            .and_then(|it| it.first_element_child());
        match (phase.clone(), picture) {
            (Phase::Making(at, frames), Some(picture)) => spawn_local(async move {
                let next = take(&picture, &present, at, frames).await;
                if wish.upgrade().is_some() {
                    setter.set(next.unwrap_or_else(|| Phase::Idle(t!("notice-not-downloaded"))));
                }
            }),
            (Phase::Done(file), _) => _ = files::download(NAME, &BrowserFile(file.into())),
            _ => {}
        }
        move || drop(is_wanted)
    });
    let setter = phase.setter();
    let animation = view.animation.clone();
    let start = move |_| {
        *reel.borrow_mut() = Rc::default();
        setter.set(match animation.clone() {
            Ok(animation) => Phase::Making(0, frames(&animation)),
            Err(why_not) => Phase::Idle(why_not),
        });
    };
    let setter = phase.setter();
    html! {
        <div class="row">
            if let Phase::Making(at, frames) = &*phase {
                <Button icon="close" onclick={move |_| setter.set(Phase::Idle(Text::default()))}>{ t!("cancel") }</Button>
                <progress aria-label={t!("save-as-gif")} value={at.to_string()} max={frames.len().to_string()} />
                <div ref={holder} hidden=true>{ draw(view, &frames[*at]) }</div>
            } else {
                <Button icon="play" onclick={start}>{ t!("save-as-gif") }</Button>
                if let Phase::Done(file) = (*phase).clone() {
                    if sharing::can_send(&file) {
                        <Button icon="share" onclick={move |_| send(file.clone(), setter.clone())}>{ t!("send") }</Button>
                    }
                }
            }
            <span role="status">{ if let Phase::Idle(words) = &*phase { words.clone() } else { Text::default() } }</span>
        </div>
    }
}

fn send(file: web_sys::File, phase: UseStateSetter<Phase>) {
    spawn_local(async move {
        if !sharing::send(&file).await {
            phase.set(Phase::Idle(t!("gif-not-sent")));
        }
    });
}

fn draw(view: &FilmView, frame: &Frame) -> Html {
    let (width, height) = SIZE;
    let title = view.title.plain();
    // A long title is set smaller, to stay clear of the gauge.
    let title_size = (TITLE_ROOM / (COLUMN_WIDTH * title.width().max(1) as f64))
        .min(17.0)
        .floor();
    let reading = view
        .gauge
        .map(|gauge| gauge.reading(&view.cast.puzzle, frame));
    html! {
        <svg class="saved film" width={width.to_string()} height={height.to_string()} viewBox={format!("0 0 {width} {height}")}>
            <g transform="translate(0 36)">
                <Snapshot is_pursued={view.is_pursued} cast={view.cast.clone()} frame={frame.clone()} narration={Text::default()} size={(width.into(), (height - 36).into())} />
            </g>
            <rect width="100%" height="36" fill="#141833" />
            <use href="#flame" x="20" y="25" />
            <text class="headline" x="36" y="24" font-size={title_size.to_string()} fill="#fff">{ in_own_direction(&title) }</text>
            <text x={(width - 12).to_string()} y="24" font-size="15" font-weight="700" text-anchor="end" fill="#ffd98a">
                { reading.unwrap_or_default().plain() }
            </text>
        </svg>
    }
}
