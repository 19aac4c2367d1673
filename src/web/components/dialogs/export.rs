//! Taking the schedule, or the puzzle, away.

use std::rc::Rc;

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::solve::Plan;
use crate::text::{t, table_wording};
use crate::timeline::Timeline;
use crate::web::browser::files;
use crate::web::components::common::{Button, Copyable, Panel};
use crate::web::hooks::{Status, Waiting, use_job};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::notice::Notice;
use crate::web::store;
use crate::web::worker::jobs::{BrowserFile, Format, WriteFile, WriteText};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub plan: Plan,
    pub timeline: Rc<Timeline>,
}

#[component]
pub fn Export(
    Props {
        cast,
        plan,
        timeline,
    }: &Props,
) -> Html {
    let job = (!cast.is_crowd()).then(|| WriteText {
        wording: table_wording(&cast.puzzle),
        puzzle: cast.puzzle.clone(),
        schedule: timeline.schedule().clone(),
    });
    let Status { output, waiting } = use_job(job);
    html! {
        <div class="stack export">
            <Panel {waiting} doing={t!("writing")}>
                if let Some(text) = output {
                    <Copyable
                        value={text.to_string()}
                        label={t!("schedule-as-text")}
                        action={t!("copy-as-text")}
                    />
                }
            </Panel>
            <div class="row">
                for format in [Format::Text, Format::Csv, Format::Json] {
                    <Download
                        {format}
                        puzzle={cast.puzzle.clone()}
                        plan={(*plan, timeline.clone())}
                    />
                }
                <Download format={Format::Puzzle} puzzle={cast.puzzle.clone()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub format: Format,
    pub puzzle: Puzzle,
    #[prop_or_default]
    pub plan: Option<(Plan, Rc<Timeline>)>,
}

#[component]
pub fn Download(
    &DownloadProps {
        format,
        ref puzzle,
        ref plan,
    }: &DownloadProps,
) -> Html {
    let job = use_state(|| None::<WriteFile>);
    let Status { output, waiting } = use_job((*job).clone());
    let setter = job.setter();
    let has_failed = matches!(waiting, Some(Waiting::Failed(_)));
    use_effect_with((output, has_failed), move |(output, has_failed)| {
        if output.is_some() || *has_failed {
            setter.set(None);
            download_or_report(format, output.as_deref().and_then(Option::as_ref));
        }
    });
    let puzzle = puzzle.clone();
    let plan = plan.clone();
    let is_preparing = job.is_some();
    let onclick = move |_| {
        let (plan, schedule) = plan
            .as_ref()
            .map(|(plan, timeline)| (*plan, timeline.schedule().clone()))
            .unwrap_or_default();
        job.set(Some(WriteFile {
            format,
            wording: table_wording(&puzzle),
            puzzle: puzzle.clone(),
            plan,
            schedule,
        }));
    };
    let label = match format {
        _ if is_preparing => t!("preparing"),
        Format::Text => t!("download-text"),
        Format::Csv => t!("download-csv"),
        Format::Json => t!("download-json"),
        Format::Puzzle => t!("save-the-puzzle"),
    };
    html! { <Button icon="download" enabled={!is_preparing} {onclick}>{ label }</Button> }
}

/// `file` is `None` if it could not be written.
fn download_or_report(format: Format, file: Option<&BrowserFile>) {
    let downloaded = file.and_then(|file| files::download(format.file_name(), file));
    if downloaded.is_none() {
        // The dialog would hide the notice.
        store::send(Action::Close);
        store::send(Action::Notify(Some(Notice::NotDownloaded)));
    }
}
