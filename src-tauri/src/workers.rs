//! A thread for each kind of Effect whose order counts.

use std::{path::Path, sync::mpsc, thread};

use mikla_core::{
    app::{Report, hosting::Effect as HostingEffect, reminder},
    online::Command,
};
use tauri::AppHandle;

use crate::{
    hosting, network, notifications,
    platform::Platform,
    storage::{PluginDisk, Storage},
};

type DiskJob = Box<dyn FnOnce(&mut Storage<PluginDisk>) -> Report + Send>;

pub struct Workers {
    pub disk: mpsc::Sender<DiskJob>,
    pub network: mpsc::Sender<Command>,
    pub hosting: mpsc::Sender<HostingEffect>,
    /// Permission is asked before anything is scheduled.
    pub reminder: mpsc::Sender<reminder::Effect>,
}

impl Workers {
    /// None of them calls `report` before it has been given work.
    pub fn start(
        app: &AppHandle,
        platform: Platform,
        folder: &Path,
        storage: Storage<PluginDisk>,
        report: impl Fn(Report) + Clone + Send + Sync + 'static,
    ) -> Self {
        let handle = app.clone();
        let (for_hosting, report_hosting) = (app.clone(), report.clone());
        Self {
            hosting: hosting::start(
                folder.join("host"),
                move |is_on| platform.allow_multicast.iter().for_each(|it| it(&for_hosting, is_on)),
                move |hosting| report_hosting(Report::Hosting(hosting)),
            ),
            disk: disk(storage, report.clone()),
            reminder: reminder(app.clone(), platform, report.clone()),
            network: network::start(
                move |url| (platform.before_connecting)(&handle, url),
                move |online| report(online.into()),
            ),
        }
    }
}

fn disk(
    mut storage: Storage<PluginDisk>,
    report: impl Fn(Report) + Send + 'static,
) -> mpsc::Sender<DiskJob> {
    let (sender, jobs) = mpsc::channel::<DiskJob>();
    thread::spawn(move || {
        for job in jobs {
            let outcome = job(&mut storage);
            storage.take_reports().into_iter().for_each(&report);
            report(outcome);
        }
    });
    sender
}

fn reminder(
    app: AppHandle,
    platform: Platform,
    report: impl Fn(Report) + Send + 'static,
) -> mpsc::Sender<reminder::Effect> {
    let (sender, effects) = mpsc::channel();
    thread::spawn(move || {
        for trouble in effects.iter().filter_map(|e| notifications::run(&app, platform, e).err()) {
            report(Report::Reminder(reminder::Report::Trouble(trouble)));
        }
    });
    sender
}
