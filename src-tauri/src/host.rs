//! Holds the core's `App`, and runs its Effects away from the window's thread.

use std::{
    path::Path,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use mikla_core::{
    Seed,
    app::{App, Effect, Event, Now, Report, Route, Update, View, hosting, online::Servers},
    online::ServerAddress,
    save::Settings,
};
use tauri::{AppHandle, Manager, async_runtime::spawn_blocking};

use crate::{
    clipboard::copy,
    links::browse,
    network,
    platform::Platform,
    storage::{PluginDisk, Storage},
    workers::Workers,
};

/// A disk that hangs must not keep the app from closing.
const LAST_SAVE_TIMEOUT: Duration = Duration::from_secs(3);

type ViewSink = dyn Fn(&View) + Send + Sync;

pub struct Host {
    handle: AppHandle,
    platform: Platform,
    core: Mutex<Core>,
    core_changed: Condvar,
    workers: Workers,
}

struct Core {
    app: App,
    /// The window's last stamp, and when it came. Reports are stamped from it.
    stamp: (Now, Instant),
    views: Option<Arc<ViewSink>>,
}

impl Host {
    /// Reads the save, and puts a host in Tauri's state.
    pub fn start<'a>(
        handle: &'a AppHandle,
        platform: Platform,
        folder: &Path,
        route: Option<Route>,
        server: Option<ServerAddress>,
    ) -> Result<&'a Self, getrandom::Error> {
        let mut storage = Storage::new(folder, PluginDisk(handle.clone()));
        let mut save = storage.load();
        if let Some(route) = route {
            save.start_at(route);
        }
        let servers = Servers { flag: server, built_in: network::built_in_server() };
        let app = App::new(save, Seed(getrandom::u64()?))
            .with_servers(servers)
            .with_updates(platform.run_update_effect.is_some())
            .with_hosting(hosting::Abilities {
                can_host: cfg!(desktop),
                can_look: platform.allow_multicast.is_some(),
            })
            .awaiting_save(storage.is_save_unread());
        let core = Mutex::new(Core { app, stamp: (Now::default(), Instant::now()), views: None });
        let app = handle.clone();
        let workers = Workers::start(handle, platform, folder, storage, move |report| {
            app.state::<Self>().report(report)
        });
        handle.manage(Self {
            handle: handle.clone(),
            platform,
            core,
            core_changed: Condvar::new(),
            workers,
        });
        Ok(handle.state::<Self>().inner())
    }

    pub fn settings(&self) -> Settings {
        self.core().app.save().settings().clone()
    }

    #[cfg(desktop)]
    pub fn wants_tray(&self) -> bool {
        self.core().app.save().reminder().tray
    }

    #[cfg(desktop)]
    pub fn wants_reminder(&self) -> bool {
        self.core().app.save().reminder().is_on
    }

    #[cfg(desktop)]
    pub fn quit_question(&self) -> Option<hosting::QuitQuestion> {
        self.core().app.quit_question()
    }

    /// The web view's offset from UTC, or 0 while there has been no window.
    #[cfg(desktop)]
    pub fn utc_offset_s(&self) -> i32 {
        self.core().stamp.0.utc_offset_s
    }

    pub fn connect(&self, show: impl Fn(&View) + Send + Sync + 'static) {
        self.core().views = Some(Arc::new(show));
    }

    /// An event from the window, which gets the View as its answer.
    pub fn update(&self, event: Event, now: Now) -> View {
        let mut core = self.core();
        core.stamp = (now, Instant::now());
        self.run_effects(core.app.update(event, now))
    }

    /// An event from outside the window.
    pub fn dispatch(&self, event: Event) {
        self.push_view(|app, now| app.update(event, now));
    }

    pub fn vibrate(&self, pattern: Vec<u32>) {
        let (handle, vibrate) = (self.handle.clone(), self.platform.vibrate);
        spawn_blocking(move || vibrate(&handle, &pattern));
    }

    /// The window's page has stopped, and takes no more Views.
    pub fn disconnect(&self) {
        self.core().views = None;
        self.dispatch(Event::Away);
    }

    /// The window is gone.
    pub fn quit(&self) {
        self.core().views = None;
        self.dispatch(Event::Hosting(hosting::Event::Stop));
        self.finish_saving();
    }

    pub fn finish_saving(&self) {
        self.dispatch(Event::Quitting);
        let saving = |core: &mut Core| core.app.is_saving();
        drop(self.core_changed.wait_timeout_while(self.core(), LAST_SAVE_TIMEOUT, saving));
    }

    pub fn report(&self, report: Report) {
        self.push_view(|app, now| app.report(report, now));
    }

    fn push_view(&self, change: impl FnOnce(&mut App, Now) -> Update) {
        let mut core = self.core();
        let now = core.stamp.0.later_by(core.stamp.1.elapsed().as_millis() as u64);
        let view = self.run_effects(change(&mut core.app, now));
        let views = core.views.clone();
        drop(core);
        self.core_changed.notify_all();
        if let Some(show) = views {
            show(&view);
        }
    }

    /// Runs under the core's lock, which keeps effects in order; so nothing here may wait.
    fn run_effects(&self, Update { view, effects }: Update) -> View {
        for effect in effects {
            match effect {
                Effect::Save { save, results } => {
                    self.on_disk(move |storage| Report::Saved(storage.commit(&save, &results)));
                }
                Effect::ReadHistory => {
                    self.on_disk(|storage| Report::HistoryRead(Box::new(storage.read_history())));
                }
                Effect::Copy(text) => self.in_background(|handle| copy(handle, text)),
                Effect::Share(text) => {
                    let share = self.platform.share;
                    self.in_background(move |handle| share(handle, text));
                }
                Effect::Reminder(effect) => drop(self.workers.reminder.send(effect)),
                Effect::Hosting(effect) => drop(self.workers.hosting.send(effect)),
                Effect::Work(work) => self.in_background(|_| work.run()),
                Effect::Export(data) => {
                    self.in_background(move |handle| crate::files::export(handle, &data).into());
                }
                Effect::SaveFile { name, spreadsheet } => {
                    self.in_background(move |handle| {
                        Report::FileSaved(crate::files::save_spreadsheet(
                            handle,
                            &name,
                            spreadsheet,
                        ))
                    });
                }
                Effect::Import(data) => {
                    self.in_background(move |handle| crate::files::import(handle, &data).into());
                }
                Effect::Online(command) => {
                    if self.workers.network.send(command).is_err() {
                        tracing::error!("the network thread has stopped");
                    }
                }
                Effect::Browse(url) => self.in_background(|handle| browse(handle, url)),
                Effect::Updates(effect) => {
                    if let Some(run) = self.platform.run_update_effect {
                        self.in_background(move |handle| Report::Updates(run(handle, effect)));
                    }
                }
            }
        }
        view
    }

    fn on_disk(&self, job: impl FnOnce(&mut Storage<PluginDisk>) -> Report + Send + 'static) {
        if self.workers.disk.send(Box::new(job)).is_err() {
            tracing::error!("the disk thread has stopped");
        }
    }

    fn in_background(&self, job: impl FnOnce(&AppHandle) -> Report + Send + 'static) {
        let handle = self.handle.clone();
        spawn_blocking(move || handle.state::<Self>().report(job(&handle)));
    }

    fn core(&self) -> MutexGuard<'_, Core> {
        self.core.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
