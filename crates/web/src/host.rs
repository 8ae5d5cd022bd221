//! Holds the core's `App`, gives it Events and Reports in order, and loads the code that it needs.

use std::mem::{replace, take};

use mikla_core::app::{
    App, Cue, Event, Missing, Now, Report, Route, Screen, Update, View, bubble, lingo, together,
};
use wasm_bindgen_futures::spawn_local;

use crate::{
    effects,
    inbox::{self, Input, Inputs},
    network,
    parts::{self, while_busy},
    site,
};

struct Host {
    app: App,
    /// The route on screen.
    shown: Option<Route>,
    /// Those of the Views that were not shown.
    cues: Vec<Cue>,
    /// A link opens once the history is read, and the screen before that would only flash by.
    awaits_link: bool,
    /// What is being fetched in the background.
    fetching: Vec<Missing>,
    has_awaited_boards: bool,
    /// This tab holds play that is stored nowhere.
    has_unsaved: bool,
}

pub async fn run(app: App, mut inputs: Inputs, awaits_link: bool) {
    let (shown, cues, fetching, has_awaited_boards, has_unsaved) = Default::default();
    let mut host =
        Host { app, shown, cues, awaits_link, fetching, has_awaited_boards, has_unsaved };
    while let Ok((input, now)) = inputs.recv().await {
        let update = match input {
            Input::Event(event) => host.app.update(event, now),
            Input::Report(report) => {
                host.awaits_link &= !matches!(report, Report::HistoryRead(_));
                host.app.report(report, now)
            }
            Input::Part(part) => {
                host.app.add(part);
                host.app.update(Event::Tick, now)
            }
            // A tab with unsaved play stays, and its notice offers the export.
            Input::SaveTaken if host.has_unsaved => continue,
            Input::SaveTaken => {
                network::close_sockets();
                site::remove_first_screen();
                return mikla_ui::step_aside();
            }
        };
        let view = host.carry_out(update);
        let Some(view) = host.load_screens(view, now).await else { return site::show_failure() };
        host.show(view);
    }
}

impl Host {
    fn carry_out(&mut self, Update { mut view, effects }: Update) -> View {
        effects.into_iter().for_each(effects::carry_out);
        self.cues.append(&mut view.cues);
        view
    }

    /// If one does not come, the player stays where they are. `None` if that is nowhere yet.
    async fn load_screens(&mut self, mut view: View, now: Now) -> Option<View> {
        while let Some(screen) = self.missing_screen(&view) {
            let Ok(part) = while_busy(parts::missing(screen)).await else {
                let update = self.app.update(Event::Open(self.shown?), now);
                mikla_ui::tell_not_loaded();
                return Some(self.carry_out(update));
            };
            self.app.add(part);
            let update = self.app.update(Event::Tick, now);
            view = self.carry_out(update);
        }
        let has_board = matches!(&view.screen, Screen::Lingo(it) if it.stage.board().is_some());
        if has_board && !replace(&mut self.has_awaited_boards, true) {
            site::hold_input();
            while_busy(parts::boards()).await.unwrap_or_else(|_| mikla_ui::tell_not_loaded());
            site::replay_early_input();
        }
        Some(view)
    }

    fn show(&mut self, view: View) {
        // Play does not wait for the words or online play's code, nor again for a game that only the server wants.
        self.app.missing().for_each(|missing| self.fetch(missing));
        self.has_unsaved = view.save_error.is_some();
        if self.awaits_link {
            return;
        }
        if self.shown.replace(view.screen.route()).is_none() {
            site::remove_first_screen();
        }
        self.prefetch(&view.screen);
        site::ask_before_leaving(is_in_daily_grid(&view.screen));
        site::allow_reload(!self.has_unsaved && !self.app.is_saving() && is_at_rest(&view.screen));
        mikla_ui::receive(View { cues: take(&mut self.cues), ..view });
    }

    fn missing_screen(&self, view: &View) -> Option<Missing> {
        match view.screen {
            Screen::Loading(route) => Some(Missing::Screen(route)),
            _ => self
                .app
                .missing()
                .find(|it| matches!(it, Missing::Screen(_)) && !self.fetching.contains(it)),
        }
    }

    fn fetch(&mut self, missing: Missing) {
        if !self.fetching.contains(&missing) {
            self.fetching.push(missing);
            spawn_local(async move {
                // No guess is taken without the words.
                let on_delay =
                    if missing == Missing::Words { mikla_ui::tell_not_loaded } else { || () };
                let part = parts::retry(async || parts::missing(missing).await, on_delay).await;
                inbox::push(Input::Part(part));
            });
        }
    }

    fn prefetch(&mut self, screen: &Screen) {
        match screen {
            Screen::Numble(numble) => match &numble.game {
                Some(game) if game.board.active_row != Some(0) => parts::prefetch_the_rest(),
                // A look at Numble needs nothing more.
                _ => return,
            },
            Screen::Lingo(_) => parts::prefetch_boards(),
            // While the nickname is typed, and before all that a room does not need.
            Screen::Together(together::View { page: together::Page::Invitation(_), .. }) => {
                return self.fetch(Missing::Online);
            }
            _ => {}
        }
        site::cache_the_rest();
    }
}

/// It has one try, and would come back paused, which sets no record.
fn is_in_daily_grid(screen: &Screen) -> bool {
    matches!(screen, Screen::Bubble(bubble::View::Grid(grid))
        if grid.daily.is_some() && matches!(grid.stage, bubble::Stage::Running { .. }))
}

/// No clock is running, nobody is waiting, and a reload would bring back all that is shown.
fn is_at_rest(screen: &Screen) -> bool {
    use lingo::Stage::{Solo, Welcome, Word};
    match screen {
        Screen::Home(_) | Screen::Numble(_) | Screen::Bubble(bubble::View::Menu(_)) => true,
        Screen::Lingo(lingo) => matches!(lingo.stage, Welcome | Solo(_) | Word(_)),
        _ => false,
    }
}
