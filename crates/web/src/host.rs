//! Holds the core's `App`, gives it Events and Reports in order, and loads the code that it needs.

use std::mem::take;

use mikla_core::{
    app::{App, Event, Missing, Now, Route, Screen, Update, View, bubble},
    texts::Language,
};
use wasm_bindgen_futures::spawn_local;

use crate::{
    effects,
    inbox::{self, Input, Inputs},
    network, parts, site,
};

struct Host {
    app: App,
    /// The route on screen.
    shown: Option<Route>,
    language: Language,
    /// What is being fetched in the background.
    fetching: Vec<Missing>,
    /// This tab holds play that is stored nowhere.
    has_unsaved: bool,
}

pub async fn run(app: App, mut inputs: Inputs) {
    let (shown, language, fetching, has_unsaved) = Default::default();
    let mut host = Host { app, shown, language, fetching, has_unsaved };
    while let Ok((input, now)) = inputs.recv().await {
        let update = match input {
            Input::Event(event) => host.app.update(event, now),
            Input::Report(report) => host.app.report(report, now),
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
        host.show(carry_out(update), now).await;
    }
}

fn carry_out(Update { view, effects }: Update) -> View {
    effects.into_iter().for_each(effects::carry_out);
    view
}

impl Host {
    async fn show(&mut self, mut view: View, now: Now) {
        let mut is_whole = true;
        while let Some(Missing::Game(game)) = self.missing() {
            site::set_busy(true);
            let event = match parts::missing(Missing::Game(game)).await {
                Ok(part) => {
                    self.app.add(part);
                    Event::Tick
                }
                Err(_) => {
                    is_whole = false;
                    Event::Open(self.shown.unwrap_or(Route::Home))
                }
            };
            site::set_busy(false);
            let earlier_cues = take(&mut view.cues);
            view = carry_out(self.app.update(event, now));
            view.cues.splice(..0, earlier_cues);
            if !is_whole {
                break;
            }
        }
        self.fetch_what_is_missing();
        let language = view.settings.language();
        if self.language != language {
            // With no translation, the texts are in English.
            is_whole &= language == Language::default() || parts::translations().await.is_ok();
            self.language = language;
        }

        if self.shown.replace(view.screen.route()).is_none() {
            site::remove_first_screen();
        }
        prefetch(&view);
        site::ask_before_leaving(is_in_daily_grid(&view));
        self.has_unsaved = view.save_error.is_some();
        mikla_ui::receive(view);
        if !is_whole {
            mikla_ui::tell_not_loaded();
        }
    }

    fn missing(&self) -> Option<Missing> {
        self.app.missing().filter(|missing| !self.fetching.contains(missing))
    }

    /// Play does not wait for online play's code, nor again for a game that only the server wants.
    fn fetch_what_is_missing(&mut self) {
        if let Some(missing) = self.missing() {
            self.fetching.push(missing);

            spawn_local(async move {
                let part = parts::retry(async || parts::missing(missing).await, || ()).await;
                inbox::push(Input::Part(part));
            });
        }
    }
}

/// It has one try, and would come back paused, which sets no record.
fn is_in_daily_grid(view: &View) -> bool {
    matches!(&view.screen, Screen::Bubble(bubble::View::Grid(grid))
        if grid.daily.is_some() && matches!(grid.stage, bubble::Stage::Running { .. }))
}

/// A look at Numble in English needs nothing more, so nothing is fetched for later.
fn prefetch(view: &View) {
    let is_english = view.settings.language() == Language::default();
    if let Screen::Numble(numble) = &view.screen {
        if numble.game.as_ref().is_some_and(|game| game.board.active_row != Some(0)) {
            parts::prefetch_the_rest();
        } else if is_english {
            return;
        }
    }
    site::cache_the_rest();
}
