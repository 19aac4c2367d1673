//! The schedule that is playing, as a GIF. Each frame is drawn out of sight, and then painted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use yew::platform::{spawn_local, time};
use yew::prelude::*;

use super::gif_encoder::GifEncoder;
use crate::text::{Text, t};
use crate::web::browser::pictures::{GifFile, Picture};
use crate::web::components::ViewProps;
use crate::web::components::common::Button;
use crate::web::components::scene::Snapshot;
use crate::web::layout::{in_own_direction, text_width};
use crate::web::state::animation::{Animation, Animator, Frame};
use crate::web::view::share::FilmView;

const FILE_NAME: &str = "bridge-torch.gif";
const WIDTH: u16 = 600;
const HEIGHT: u16 = 320;
/// The height of the band over the scene, which has the title and the gauge's reading.
const BAND: u16 = 36;
/// The width that the title may take, in pixels.
const TITLE_ROOM: f64 = 410.0;
/// A long film is shown more quickly, so as to have about this many frames at most.
const MOST_FRAMES: usize = 240;
/// Seconds of the film from one frame to the next, unless there would be too many.
const USUAL_STEP: f64 = 0.16;
/// How long a frame shows, in hundredths of a second.
const FRAME_TIME: u16 = 10;
const LAST_FRAME_TIME: u16 = 200;
/// So many frames are painted first, for the palette.
const SAMPLES: usize = 3;

#[derive(Clone, PartialEq)]
enum Phase {
    /// Nothing is being made. The text says why not, or is empty.
    Idle(Text),
    Making {
        recording: Rc<Recording>,
        /// The index of the frame that is drawn, and is to be painted.
        frame: usize,
    },
    Done(GifFile),
}

/// One GIF in the making.
struct Recording {
    /// The samples for the palette, and then the film.
    frames: Vec<Frame>,
    sampled_pixels: RefCell<Vec<u8>>,
    /// It is made once all the samples are painted.
    encoder: RefCell<Option<GifEncoder>>,
}

/// A recording equals only itself.
impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Recording {
    fn new(animation: &Animation) -> Self {
        let mut film = Animator::frames(animation, USUAL_STEP);
        if film.len() > MOST_FRAMES {
            let haste = film.len() as f64 / MOST_FRAMES as f64;
            film = Animator::frames(animation, USUAL_STEP * haste);
        }
        let samples: [usize; SAMPLES] = [0, film.len() / 2, film.len() - 1];
        let samples = samples.map(|index| film[index].clone());
        Self {
            frames: samples.into_iter().chain(film).collect(),
            sampled_pixels: RefCell::default(),
            encoder: RefCell::default(),
        }
    }

    /// Paints a frame that has been drawn as `picture`, and gives the phase that follows.
    async fn record(self: Rc<Self>, frame: usize, picture: &Picture) -> Option<Phase> {
        // A picture can be decoded without the browser ever getting a turn to paint or to hear a tap.
        time::sleep(Duration::ZERO).await;
        let pixels = picture.pixels().await?;
        if frame + 1 == self.frames.len() {
            let mut encoder = self.encoder.take()?;
            encoder.add(&pixels, LAST_FRAME_TIME)?;
            return Some(Phase::Done(GifFile::new(&encoder.finish()?, FILE_NAME)?));
        }
        if frame < SAMPLES {
            self.sampled_pixels.borrow_mut().extend(pixels);
        } else {
            self.encoder
                .borrow_mut()
                .as_mut()?
                .add(&pixels, FRAME_TIME)?;
        }
        if frame + 1 == SAMPLES {
            let encoder = GifEncoder::new(WIDTH, HEIGHT, &self.sampled_pixels.take())?;
            self.encoder.replace(Some(encoder));
        }
        Some(Phase::Making {
            recording: self,
            frame: frame + 1,
        })
    }
}

#[component]
pub fn Gif(ViewProps { view }: &ViewProps<Rc<FilmView>>) -> Html {
    let phase = use_state(|| Phase::Idle(Text::default()));
    let holder = use_node_ref();
    use_effect_with((*phase).clone(), {
        let holder = holder.clone();
        let setter = phase.setter();
        move |phase| carry_on(phase.clone(), &holder, setter)
    });

    let start = {
        let animation = view.animation.clone();
        let setter = phase.setter();
        move |_| {
            setter.set(match &animation {
                Ok(animation) => Phase::Making {
                    recording: Rc::new(Recording::new(animation)),
                    frame: 0,
                },
                Err(why_not) => Phase::Idle(why_not.clone()),
            });
        }
    };
    let status = match &*phase {
        Phase::Idle(words) => words.clone(),
        Phase::Making { .. } | Phase::Done(_) => Text::default(),
    };
    let setter = phase.setter();
    html! {
        <div class="row">
            if let Phase::Making { recording, frame } = &*phase {
                <Button icon="close" onclick={move |_| setter.set(Phase::Idle(Text::default()))}>{ t!("cancel") }</Button>
                <progress aria-label={t!("save-as-gif")} value={frame.to_string()} max={recording.frames.len().to_string()} />
                <div ref={holder} hidden=true>{ draw(view, &recording.frames[*frame]) }</div>
            } else {
                <Button icon="play" onclick={start}>{ t!("save-as-gif") }</Button>
                if let Phase::Done(file) = (*phase).clone() {
                    if file.can_be_sent() {
                        <Button icon="share" onclick={move |_| send(file.clone(), setter.clone())}>{ t!("send") }</Button>
                    }
                }
            }
            <span role="status">{ status }</span>
        </div>
    }
}

/// Does what a phase calls for, once it is drawn. The function that it returns keeps a frame that is
/// being painted from leading to the next, which is how cancelling or closing the dialog stops the work.
fn carry_on(
    phase: Phase,
    holder: &NodeRef,
    setter: UseStateSetter<Phase>,
) -> impl FnOnce() + use<> {
    let is_stopped = Rc::new(Cell::new(false));
    match phase {
        Phase::Idle(_) => {}
        Phase::Making { recording, frame } => {
            if let Some(picture) = holder.get().and_then(Picture::inside) {
                let is_stopped = is_stopped.clone();
                spawn_local(async move {
                    let next = recording.record(frame, &picture).await;
                    if !is_stopped.get() {
                        setter
                            .set(next.unwrap_or_else(|| Phase::Idle(t!("notice-not-downloaded"))));
                    }
                });
            }
        }
        Phase::Done(file) => file.download(),
    }
    move || is_stopped.set(true)
}

fn send(file: GifFile, phase: UseStateSetter<Phase>) {
    spawn_local(async move {
        if !file.send().await {
            phase.set(Phase::Idle(t!("gif-not-sent")));
        }
    });
}

fn draw(view: &FilmView, frame: &Frame) -> Html {
    let title = view.title.plain();
    // A long title is set smaller, to stay clear of the gauge.
    let title_size = (TITLE_ROOM / text_width(&title)).min(17.0).floor();
    let reading = view
        .gauge
        .map(|gauge| gauge.reading(&view.cast.puzzle, frame));
    html! {
        <svg class="saved film" width={WIDTH.to_string()} height={HEIGHT.to_string()} viewBox={format!("0 0 {WIDTH} {HEIGHT}")}>
            <g transform={format!("translate(0 {BAND})")}>
                <Snapshot is_pursued={view.is_pursued} cast={view.cast.clone()} frame={frame.clone()} narration={Text::default()} size={(WIDTH.into(), (HEIGHT - BAND).into())} />
            </g>
            <rect width="100%" height={BAND.to_string()} fill="#141833" />
            <use href="#flame" x="20" y="25" />
            <text class="headline" x="36" y="24" font-size={title_size.to_string()} fill="#fff">{ in_own_direction(&title) }</text>
            <text x={(WIDTH - 12).to_string()} y="24" font-size="15" font-weight="700" text-anchor="end" fill="#ffd98a">
                { reading.unwrap_or_default().plain() }
            </text>
        </svg>
    }
}
