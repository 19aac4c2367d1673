//! The reducer: an action changes the state, and gives back what the browser must then do.

use super::notice::Notice;
use super::playback::Playback;
use super::player::Control;
use super::route::{Arrival, Dialog, Entry, Landing, Spoiler};
use super::{Action, Effect, PuzzleSource, State, Write, drafts, editor, solving};
use crate::explain::rounds;
use crate::format::link::{self, Mode, Source, View};
use crate::game::{Session, Turn};
use crate::puzzle::{Edit, Puzzle, Time};
use crate::schedule::{Schedule, replay};
use crate::solve::Plan;
use crate::timeline::Timeline;

impl State {
    pub fn reduce(&self, action: &Action) -> (Self, Vec<Effect>) {
        let mut next = self.clone();
        let cue = next.apply(action.clone());
        next.settle();

        let mut effects = Vec::from_iter(self.history_effect(action, &next));
        let saves = next.progress.take_unsaved().into_iter();
        effects.extend(saves.map(|(key, value)| Effect::Save(key, value)));
        let drafts = next
            .drafts
            .texts()
            .into_iter()
            .filter(|text| !self.drafts.texts().contains(text));
        effects.extend(drafts.map(|(key, text)| Effect::SaveForTab(key, text)));
        effects.extend(cue.map(Effect::Cue));
        if matches!(action, Action::Language(_)) || next.wanted_locale() != self.wanted_locale() {
            effects.push(Effect::LoadLocale);
        }
        if matches!(action, Action::Editor(editor::Action::Drag(_))) {
            effects.push(Effect::AwaitRest);
        }
        // This comes last, since quick work is answered at once, by another action.
        let work = next.solving.wanted();
        if work != self.solving.wanted() || starts_work_afresh(action) {
            effects.push(Effect::Work(work));
        }
        (next, effects)
    }

    fn history_effect(&self, action: &Action, next: &Self) -> Option<Effect> {
        let entry = next.entry();
        let is_visit = matches!(
            action,
            Action::Visit(..) | Action::VisitDay(..) | Action::VisitFamous(..)
        );
        // An iframe shares its history with the page around it, and so adds nothing to it.
        let may_push = !next.route.is_embedded;
        let write = match (
            action,
            self.route.dialog.is_some(),
            next.route.dialog.is_some(),
        ) {
            // A link stays as it was typed until something changes.
            (Action::Follow(arrival), ..)
                if arrival.entry.record.is_none() || arrival.entry == entry =>
            {
                return None;
            }
            (Action::Follow(_) | Action::Refuse(..), ..) => Write::Replace,
            _ if may_push && (is_visit || next.route.mode != self.route.mode) => Write::Push,
            (_, false, true) if may_push => Write::PushDialog,
            (_, true, false) => Write::PopDialog,
            _ if next.editor.is_dragging => Write::ReplaceSoon,
            _ if self.editor.is_dragging || entry != self.entry() => Write::Replace,
            _ => return None,
        };
        Some(Effect::History(write, entry.into()))
    }

    /// The result tells the player what to play, if that changes.
    fn apply(&mut self, action: Action) -> Option<Control> {
        match action {
            Action::Follow(arrival) => return Some(self.follow(*arrival)),
            Action::Refuse(error, link) => self.notice = Some(Notice::RefusedLink(error, link)),
            Action::Visit(puzzle, mode) => return Some(self.visit(puzzle, mode, None)),
            Action::VisitFamous(place, puzzle, mode) => {
                return Some(self.visit(puzzle, mode, Some(place)));
            }
            Action::VisitDay(day, puzzle) => {
                self.route.day = Some((day, puzzle.clone()));
                return Some(self.visit(puzzle, Mode::Play, None));
            }
            Action::Mode(mode) if mode == self.route.mode => {}
            Action::Mode(mode) => return self.apply(Action::Ask(Spoiler::Mode(mode))),
            Action::ShowMe => {
                self.session.look(&self.editor.cast.puzzle);
                return Some(self.pass_landing());
            }
            Action::Chapter(chapter) => {
                self.route.chapter = chapter;
                return Some(self.start_mode());
            }
            // The key to a sheet of the present puzzle has its answer.
            Action::Open(Dialog::Worksheets(pack))
                if pack.source == Source::Present && self.hides_answer() =>
            {
                self.route.dialog = Some(Dialog::Spoiler(Spoiler::Key(pack)));
            }
            Action::Open(dialog) => self.route.dialog = Some(dialog),
            Action::Close => self.route.dialog = None,

            Action::Editor(action) => return self.edit(action),
            Action::Drafts(action) => {
                let is_answer = matches!(
                    action,
                    drafts::Action::Answer(_) | drafts::Action::CheckInstead
                );
                self.route.dialog = Some(if is_answer {
                    Dialog::Check
                } else {
                    Dialog::Paste
                });
                self.drafts.apply(action);
            }
            Action::Solving(action) => self.solving.apply(action),

            Action::Turn(turn) => return self.take_turn(turn),
            Action::Ask(spoiler)
                if self.is_playing()
                    && self.hides_answer()
                    && !self.has_won(self.session.own()) =>
            {
                self.route.dialog = Some(Dialog::Spoiler(spoiler));
            }
            Action::Ask(spoiler) | Action::Reveal(spoiler) => return self.reveal(spoiler),
            Action::HideReview => self.session.wants_review = false,
            Action::KeepOwnGame => {
                self.session.dismiss_visitor();
                self.route.dialog = None;
            }
            Action::AdoptLinkedGame => {
                self.session.adopt_visitor(&self.editor.cast.puzzle);
                self.route.dialog = None;
            }

            // In a game, the moves alone decide what is played.
            Action::Plan(_)
            | Action::Choose(_)
            | Action::Round(_)
            | Action::Show(_)
            | Action::Move(_)
                if self.route.mode == Mode::Play => {}
            Action::Plan(plan) => return Some(self.pick(plan, None)),
            Action::Choose(timeline) => {
                self.playback.chosen = Some(timeline);
                return Some(self.pick(Plan::Chosen, None));
            }
            Action::Round(round) => return Some(self.pick(Plan::Best, Some(round))),
            Action::Show(spot) => {
                self.playback.spot = Some(spot);
                return Some(Control::Start);
            }
            Action::Move(control) => {
                self.playback.spot = None;
                return Some(control);
            }
            Action::Running(is_running) => self.playback.is_running = is_running,

            Action::Notify(notice) => self.notice = notice,
            Action::Attend(attention) => self.attention = attention,
            Action::Searched(searched) => self.searched = searched,
            Action::FillScreen(fills) => self.fills_screen = fills,
            Action::Language(locale) => {
                self.progress.choose_locale(locale);
                (self.route.locale, self.route.has_chosen_locale) = (None, true);
                self.notice
                    .take_if(|notice| matches!(notice, Notice::NoLanguage(_)));
            }
            Action::Stored(stored) => {
                let known = self.progress.game(self.puzzle());
                self.progress.catch_up(stored);
                let saved = self.progress.game(self.puzzle());
                self.session
                    .catch_up(saved.filter(|saved| Some(saved) != known.as_ref())?);
            }
            Action::Merge(saved) => {
                self.progress.merge(saved);
                self.session.catch_up(self.progress.game(self.puzzle())?);
            }
            Action::Today(today) => self.today = today,
        }
        None
    }

    /// What follows from any action: the answer, and what the record earns.
    fn settle(&mut self) {
        self.solving
            .follow(&self.editor.cast.puzzle, self.is_playing());
        if let Some(pack) = self.route.pack()
            && pack.source != Source::Present
        {
            self.progress.keep_pack(pack);
        }
        if self.editor.is_dragging {
            return;
        }
        let game = self.session.own();
        self.progress.keep(&self.editor.cast.puzzle, game);
        let win = self
            .goal()
            .and_then(|goal| game.win(goal))
            .filter(|score| !score.had_head_start);
        if let Some((lesson, score)) = self.lesson().zip(win) {
            self.progress.tick(lesson, score.medal());
        }
        match (self.source(), win) {
            (Some(PuzzleSource::Day(day)), Some(score)) => {
                self.progress.solve_day(day, score.medal())
            }
            (Some(PuzzleSource::Day(day)), None) if game.made() > 0 => self.progress.begin_day(day),
            _ => {}
        }
    }

    fn follow(&mut self, Arrival { entry, notes, day }: Arrival) -> Control {
        let Entry {
            mut puzzle,
            mut view,
            record,
        } = entry;
        let landing = match (view.is_bare, view.asks) {
            (true, _)
                if self
                    .progress
                    .game(&puzzle)
                    .map_or(self.progress.was_classic_answered(), |game| {
                        game.has_looked() || game.win(Time::whole(17)).is_some()
                    }) =>
            {
                Landing::Welcome
            }
            (true, _) => Landing::Riddle,
            (false, true) => Landing::Question,
            (false, false) => Landing::Passed,
        };
        if view.is_bare {
            puzzle = puzzle.with_torch(None);
        }
        if let Some(record) = &record {
            // The record stands in for storage that is refused, and the moves may be out of date.
            self.progress.restore(&puzzle, record);
            view.moves = if view.mode == Mode::Play {
                Schedule::default()
            } else {
                view.moves
            };
            view.locale.take_if(|_| self.route.has_chosen_locale);
        }
        self.route.day = day.or(self.route.day.take());
        let cue = self.open(puzzle, &view, landing);
        self.notice = (!notes.is_empty()).then_some(Notice::Notes(notes));
        cue
    }

    fn visit(&mut self, puzzle: Puzzle, mode: Mode, famous: Option<usize>) -> Control {
        self.notice = link::write_safely(&puzzle, &View::default())
            .is_none()
            .then_some(Notice::Stored);
        let view = View {
            mode,
            famous,
            embed: self.route.is_embedded,
            ..View::default()
        };
        self.open(puzzle, &view, Landing::Passed)
    }

    fn open(&mut self, puzzle: Puzzle, view: &View, landing: Landing) -> Control {
        // Undoing back to a puzzle that was only posed would show its answer.
        let was_posed = self.route.landing.is_posed();
        self.route.show(view, landing);
        self.session = Session::new(self.progress.game(&puzzle));
        (self.playback, self.attention) = (Playback::default(), None);
        self.solving.follow(&puzzle, false);
        self.editor.open(puzzle);
        if was_posed {
            self.editor.forget_history();
        }
        if self.is_playing() {
            self.session.receive(&view.moves, view.shown);
        } else if !view.moves.is_empty() {
            self.playback.chosen = Some(Timeline::new(self.puzzle(), view.moves.clone()).into());
            self.playback.picked = Plan::Chosen;
        }
        self.start_mode()
    }

    /// What the scene does as a mode opens.
    fn start_mode(&mut self) -> Control {
        (self.playback.round, self.playback.spot) = (None, None);
        match self.route.mode {
            _ if self.route.landing.is_posed() => Control::Walk(0),
            Mode::Watch => Control::PLAY_ALL,
            Mode::Play if self.session.is_replay(self.puzzle()) => Control::Walk(0),
            Mode::Play => Control::End,
            Mode::Why => Control::Start,
        }
    }

    fn pass_landing(&mut self) -> Control {
        self.route.landing = Landing::Passed;
        self.start_mode()
    }

    fn pick(&mut self, plan: Plan, round: Option<usize>) -> Control {
        self.pass_landing();
        (self.playback.picked, self.playback.round) = (plan, round);
        let crossings =
            |round| Control::Play(round * rounds::CROSSINGS, (round + 1) * rounds::CROSSINGS);
        round.map_or(Control::PLAY_ALL, crossings)
    }

    fn edit(&mut self, action: editor::Action) -> Option<Control> {
        let before = self.puzzle().clone();
        // In Play, a torch that followed the sliders would give the best total away.
        let fixed_torch = self
            .solving
            .torch()
            .filter(|_| self.route.mode == Mode::Play && !self.route.hides_target);
        let leaver = match action {
            editor::Action::Edit(Edit::Remove(person)) if person < before.people() => {
                Some(person as u32)
            }
            _ => None,
        };
        let was_dragging = self.editor.is_dragging;
        let is_edit = self.editor.apply(action, fixed_torch);
        // A word on the link waits for the slider to be let go, since the page moves up as it goes.
        if !self.editor.is_dragging && (was_dragging || *self.puzzle() != before) {
            self.notice.take_if(|notice| notice.is_about_link());
        }
        let puzzle = &self.editor.cast.puzzle;
        if *puzzle == before {
            return None;
        }
        if puzzle.bare() != before.bare() {
            let saved = self.progress.game(puzzle);
            self.session = if is_edit && self.is_playing() {
                self.session.carried_over(&before, puzzle, saved)
            } else {
                Session::new(saved)
            };
        }
        (self.session.refusal, self.playback.spot) = (None, None);
        self.notice
            .take_if(|notice| matches!(notice, Notice::TwistsChanged(..)));
        let is_named = |&person: &u32| {
            before
                .twists()
                .iter()
                .any(|twist| twist.everyone().contains(person))
        };
        if let Some(leaver) = leaver.filter(is_named) {
            self.notice = Some(Notice::TwistsChanged(before, leaver));
        }
        (self.route.landing != Landing::Passed).then(|| self.pass_landing())
    }

    fn take_turn(&mut self, turn: Turn) -> Option<Control> {
        if !self.is_playing() {
            return None;
        }
        if self.session.is_contested(self.puzzle()) {
            self.route.dialog = Some(Dialog::WhoseGame);
            return None;
        }
        self.route.dialog = None;
        self.editor.close_step();
        if turn == Turn::Restart && self.session.is_replay(self.puzzle()) {
            self.session.look(&self.editor.cast.puzzle);
        }
        let before = self.session.shown().clone();
        self.session
            .take_turn(turn, self.solving.board(self.route.hides_target));
        let game = self.session.shown();
        if game.schedule() == before.schedule() {
            // Whoever steps up needs the bridge clear.
            (game.chosen != before.chosen).then_some(Control::End)
        } else if matches!(turn, Turn::Cross | Turn::Redo | Turn::GiveUp) {
            Some(Control::Walk(
                game.made().saturating_sub(game.shown().max(1)),
            ))
        } else {
            Some(Control::End)
        }
    }

    fn reveal(&mut self, spoiler: Spoiler) -> Option<Control> {
        self.route.dialog = None;
        if spoiler != Spoiler::Mode(Mode::Play) || !self.hides_answer() {
            self.session.look(&self.editor.cast.puzzle);
        }
        match spoiler {
            Spoiler::Review => {
                self.session.wants_review = true;
                return None;
            }
            Spoiler::GiveUp => return self.take_turn(Turn::GiveUp),
            Spoiler::Key(pack) => {
                self.route.dialog = Some(Dialog::Worksheets(pack));
                return None;
            }
            Spoiler::Mode(mode) => {
                self.session.dismiss_visitor();
                self.route.mode = mode;
            }
            Spoiler::Schedule(moves) => {
                replay(self.puzzle(), &moves)
                    .ok()
                    .filter(|_| self.can_be_played())?;
                self.session.review(&moves);
                self.route.mode = Mode::Play;
            }
        }
        self.route.landing = Landing::Passed;
        Some(self.start_mode())
    }
}

/// No work is under way before the page's first address has been read, or after a failure.
fn starts_work_afresh(action: &Action) -> bool {
    matches!(
        action,
        Action::Follow(_) | Action::Refuse(..) | Action::Solving(solving::Action::Retry)
    )
}
