//! What each job does.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use super::download;
use super::panels::{self, render};
use crate::explain::what_if;
use crate::format::people::Reading;
use crate::format::{export, notation, people};
use crate::generate::{crowd, daily, generate};
use crate::puzzle::{Puzzle, Time};
use crate::schedule::replay;
use crate::solve::positions::Table;
use crate::solve::{self, Report};
use crate::timeline::Timeline;
use crate::web::drawing::cast::Cast;
use crate::web::protocol::{Job, PIECE_BREAK, Parcel, Plan, Reply};
use crate::words::sentence;

pub async fn run(job: Job, sent: &Parcel, report: Report<'_>) -> Result<Reply, String> {
    let mut contents = sent.open();
    let puzzle = contents.puzzle().ok_or("The puzzle did not arrive whole.")?;
    let looks = contents.numbers::<u8>();
    let cast = || Cast::with_looks(puzzle.clone(), looks.clone().into());
    let mut parcel = Parcel::default();
    match job {
        Job::Solve => {
            for plan in Plan::schedules(&puzzle, report) {
                parcel.put_timeline(&Timeline::new(&puzzle, plan.unwrap_or_default()));
            }
        }
        Job::Partial => {
            parcel.put_timeline(&Timeline::new(&puzzle, solve::partial(&puzzle, report)));
        }
        Job::Count => parcel.text = render(panels::count(&puzzle, report)).await,
        Job::List(page, playing) => {
            parcel.text = render(panels::list(&cast(), page, &playing)).await;
        }
        Job::Read { blob, skips_first } => {
            let reading = people::read(&bytes_of(blob)?).map_err(message)?;
            parcel = previewed(reading, &puzzle, skips_first).await?;
        }
        Job::Crowd(size, seed) => {
            let setup = crowd(&size, seed.into()).map_err(message)?;
            let reading = Reading {
                setup,
                is_whole: false,
                states_unit: false,
                notes: Vec::new(),
                first_may_be_count: false,
            };
            parcel = previewed(reading, &puzzle, false).await?;
        }
        Job::QrCode(link) => parcel.text = render(panels::qr_code(&link)).await,
        Job::Text => {
            let mut bytes = Vec::new();
            export::text(&mut bytes, &puzzle, &contents.schedule()).map_err(message)?;
            parcel.text = String::from_utf8(bytes).map_err(message)?;
        }
        Job::Download(format, plan) => {
            let file = download::file(format, plan, &puzzle, &contents.schedule());
            return Ok(Reply::File(file.map_err(message)?.into()));
        }
        Job::Table => parcel.put(Table::new(&puzzle, report).map_err(message)?.distances()),
        Job::Check(text) => {
            let schedule = notation::read(&puzzle, &text).map_err(message)?;
            let outcome = replay(&puzzle, &schedule).map_err(message)?;
            parcel.put_schedule(&schedule);
            let torch = puzzle.torch().or_else(|| solve::best_total(&puzzle));
            parcel.text = render(panels::checked(&cast(), &schedule, outcome, torch)).await;
        }
        Job::Generate(level, seed) => {
            parcel
                .put_puzzle(&generate(level, level.usual_people(), seed.into()).map_err(message)?);
        }
        Job::Why(focus) => {
            for chapter in panels::chapters(&cast(), focus, report) {
                parcel.text += &render(chapter).await;
                parcel.text.push(PIECE_BREAK);
            }
        }
        Job::WhatIf(person, end) => {
            parcel.text = render(panels::what_if(&cast(), person, Time::whole(end), report)).await;
        }
        Job::Ranges(people) => {
            let torch = puzzle.torch().or_else(|| solve::best_total(&puzzle));
            parcel.put_optional(&what_if::ranges(&puzzle, &people, torch));
        }
        Job::Daily(date) => parcel.put_puzzle(&daily(date).map_err(message)?),
    }
    Ok(Reply::Done(parcel))
}

async fn previewed(
    reading: Reading,
    present: &Puzzle,
    skips_first: bool,
) -> Result<Parcel, String> {
    let (puzzle, preview) = panels::preview(reading, present, skips_first)?;
    let mut parcel = Parcel::default();
    parcel.put_puzzle(&puzzle);
    parcel.text = render(preview).await;
    Ok(parcel)
}

fn bytes_of(blob: JsValue) -> Result<Vec<u8>, String> {
    let blob: Blob = blob.unchecked_into();
    people::check_size(blob.size() as u64).map_err(message)?;
    let buffer = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(&blob));
    let buffer =
        buffer.map_err(|_| "The browser could not read this. Is it a folder, or has it moved?")?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

fn message(error: impl std::fmt::Display) -> String {
    sentence(&error)
}
