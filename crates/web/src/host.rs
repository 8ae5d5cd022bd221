//! Holds the core's `App`, gives it Events and Reports in order, and carries out its Effects.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use mikla_core::{
    app::{App, Effect, Event, Now, Place, Report, Screen, Update, View, Work},
    texts::Language,
};
use wasm_bindgen_futures::spawn_local;

use crate::{device, network, parts, site, storage};

enum Input {
    Event(Event),
    Report(Report),
}

/// Taken out while it works, so that an input which comes meanwhile waits its turn.
struct Core {
    app: App,
    place: Option<Place>,
    language: Language,
}

thread_local! {
    static CORE: RefCell<Option<Core>> = const { RefCell::new(None) };
    static INBOX: RefCell<VecDeque<(Input, Now)>> = const { RefCell::new(VecDeque::new()) };
    /// This tab holds play that is in no other place.
    static HAS_UNSAVED: Cell<bool> = const { Cell::new(false) };
    static IS_ASIDE: Cell<bool> = const { Cell::new(false) };
}

pub fn start(app: App) {
    CORE.set(Some(Core { app, place: None, language: Language::default() }));
}

pub fn send(event: Event, now: Now) {
    queue(Input::Event(event), now);
}

pub fn report(report: Report) {
    queue(Input::Report(report), mikla_ui::now());
}

/// A tab with unsaved play stays, and its notice offers the export.
pub fn step_aside() {
    if !HAS_UNSAVED.get() && !IS_ASIDE.replace(true) {
        network::close_sockets();
        mikla_ui::step_aside();
    }
}

fn queue(input: Input, now: Now) {
    INBOX.with_borrow_mut(|inbox| inbox.push_back((input, now)));
    if let Some(mut core) = CORE.take() {
        spawn_local(async move {
            while let Some((input, now)) = INBOX.with_borrow_mut(VecDeque::pop_front) {
                if !IS_ASIDE.get() {
                    core.take(input, now).await;
                }
            }
            CORE.set(Some(core));
        });
    }
}

impl Core {
    async fn take(&mut self, input: Input, now: Now) {
        let mut view = self.update(input, now);
        let (place, language) = (view.screen.place(), view.settings.language());
        let mut is_whole = true;
        if self.place != Some(place) || self.language != language {
            site::set_busy(true);
            // With no translation, the texts are in English.
            is_whole = language == Language::default() || parts::translations().await.is_ok();
            if parts::screen_of(place).await.is_err() {
                (view, is_whole) =
                    (self.update(Input::Event(Event::Open(Place::Home)), now), false);
            }
            (self.place, self.language) = (Some(view.screen.place()), language);
            site::set_busy(false);
        }
        if is_under_way(&view) {
            site::cache_the_rest();
            if place == Place::Numble {
                site::prefetch_dialogs();
            }
        }
        HAS_UNSAVED.set(view.save_error.is_some());
        mikla_ui::receive(view);
        if !is_whole {
            mikla_ui::tell_not_loaded();
        }
    }

    fn update(&mut self, input: Input, now: Now) -> View {
        let Update { view, effects } = match input {
            Input::Event(event) => self.app.update(event, now),
            Input::Report(report) => self.app.report(report, now),
        };
        effects.into_iter().for_each(carry_out);
        view
    }
}

/// Until the player is past a first guess or in another game, nothing is fetched for later.
fn is_under_way(view: &View) -> bool {
    match &view.screen {
        Screen::Home(_) => false,
        Screen::Numble(numble) => numble.board.as_ref().is_some_and(|b| b.active_row != Some(0)),
        Screen::Bubble(_) | Screen::Lingo(_) => true,
    }
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Save { save, results } => {
            later(async move { Report::Saved(storage::commit(&save, &results).await) });
        }
        Effect::ReadHistory => later(storage::read_history()),
        Effect::Copy(text) => later(device::copy(text)),
        Effect::Share(text) => later(device::share(text)),
        Effect::Export(holdings) => report(device::export(&holdings)),
        Effect::Import(holdings) => later(device::import(holdings)),
        Effect::Browse(url) => report(device::browse(url)),
        Effect::Online(command) => network::carry_out(command),
        Effect::Work(work) => later(run(work)),
        // The core offers no reminder in a browser.
        Effect::Reminder(_) => {}
    }
}

fn later(job: impl Future<Output = Report> + 'static) {
    spawn_local(async move { report(job.await) });
}

/// The page has one thread, so the picture goes first.
async fn run(work: Work) -> Report {
    device::after_paint(0).await;
    parts::insist(parts::worker, mikla_ui::tell_not_loaded).await(work)
}
