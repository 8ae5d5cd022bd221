//! Carries out the core's Effects, and reports how each went.

use mikla_core::app::{Effect, Report, Work};
use wasm_bindgen_futures::spawn_local;

use crate::{device, inbox::report, network, notifications, parts, storage};

pub fn carry_out(effect: Effect) {
    match effect {
        Effect::Save { save, results } => {
            spawn(async move { Report::Saved(storage::commit(&save, &results).await) });
        }
        Effect::ReadHistory => spawn(storage::read_history()),
        Effect::Copy(text) => spawn(device::copy(text)),
        Effect::Share(text) => spawn(device::share(text)),
        Effect::Export(data) => report(device::export(&data)),
        Effect::SaveFile { name, spreadsheet } => spawn(device::save_file(name, spreadsheet)),
        Effect::Import(data) => spawn(device::import(data)),
        Effect::Browse(url) => report(device::browse(url)),
        Effect::Online(command) => network::carry_out(command),
        Effect::Work(work) => spawn(run(work)),
        Effect::Reminder(effect) => notifications::carry_out(effect),
        // A page neither updates nor hosts.
        Effect::Updates(_) | Effect::Hosting(_) => {}
    }
}

fn spawn(job: impl Future<Output = Report> + 'static) {
    spawn_local(async move { report(job.await) });
}

/// The page has one thread, so the picture goes first.
async fn run(work: Work) -> Report {
    parts::after_paint(0).await;
    (parts::retry(parts::rest, mikla_ui::tell_not_loaded).await.run)(work)
}
