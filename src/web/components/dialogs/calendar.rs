//! The days so far, a month at a time.

use yew::prelude::*;

use crate::game::Medal;
use crate::generate::Day;
use crate::text::{self, t};
use crate::web::browser::calendar;
use crate::web::components::ViewProps;
use crate::web::components::common::{Button, open_day, set_to};
use crate::web::state::progress::Progress;
use crate::web::view::dialog::ProgressView;

/// The first puzzle that fell on a Monday.
const A_MONDAY: u16 = 5;
const LONGEST_MONTH: u16 = 31;

#[component]
pub fn Calendar(ViewProps { view }: &ViewProps<ProgressView>) -> Html {
    let ProgressView {
        ref progress,
        today,
        ..
    } = *view;
    // Any day of the month on show.
    let shown = use_state(|| today);
    let first = first_of_month(*shown);
    let next = first_of_month(Day(first.0.saturating_add(LONGEST_MONTH)));
    let month = calendar::words(first, &[("month", "long"), ("year", "numeric")]);
    let initial = |day| calendar::words(day, &[("weekday", "narrow")]);
    let cells = (first.0..next.0).map(|number| cell(progress, Day(number), today));
    let advice = t!("days-solved", count = progress.days_solved()).then(t!("calendar-advice"));
    html! {
        <div class="stack calendar">
            <div class="row pager">
                <Button
                    icon="back"
                    label={t!("earlier-month")}
                    enabled={first.0 > 1}
                    onclick={set_to(&shown, Day(first.0 - 1))}
                />
                <h3 aria-live="polite" translate="no">{ month }</h3>
                <Button
                    icon="forward"
                    label={t!("later-month")}
                    enabled={next <= today}
                    onclick={set_to(&shown, next)}
                />
            </div>
            <div class="days" translate="no">
                for weekday in A_MONDAY..A_MONDAY + 7 {
                    <b aria-hidden="true">{ initial(Day(weekday)) }</b>
                }
                { for cells }
            </div>
            <p class="muted">{ advice }</p>
        </div>
    }
}

fn cell(progress: &Progress, day: Day, today: Day) -> Html {
    let style = format!("grid-column:{}", day.weekday() + 1);
    let state = progress.day(day).key();
    let medal = progress.day_medal(day);
    let date = calendar::words(day, &[("day", "numeric"), ("month", "long")]);
    let label = t!(
        "calendar-day",
        date = date,
        number = day.number().to_string(),
        state = state
    );
    html! {
        if day <= today {
            <button
                type="button"
                tabindex="0"
                {style}
                data-state={state}
                data-medal={medal.map(Medal::key)}
                title={medal.map(|medal| text::medal(medal).plain())}
                aria-current={(day == today).then_some("date")}
                aria-label={label}
                onclick={open_day(day)}
            >
                { calendar::day_of_month(day) }
            </button>
        } else {
            <span {style} aria-hidden="true">{ calendar::day_of_month(day) }</span>
        }
    }
}

fn first_of_month(day: Day) -> Day {
    Day(day.0 - (calendar::day_of_month(day) - 1))
}
