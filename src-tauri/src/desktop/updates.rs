//! Finds and installs signed releases, in a build that has an address and a key for them.

use std::{env, error::Error, time::Duration};

use mikla_core::app::updates::{Effect, Status};
use tauri::{AppHandle, Builder, Manager, Wry, async_runtime::block_on};
use tauri_plugin_updater::UpdaterExt;

use crate::host::Host;

const CHECK_TIMEOUT: Duration = Duration::from_secs(30);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(15 * 60);

/// Where releases are announced, and the public key that must have signed them.
pub struct Source {
    url: String,
    key: String,
}

impl Source {
    pub fn of_this_build() -> Option<Self> {
        // A debug build also takes them at launch, so that a test can play the publisher.
        let value = |name, built_in: Option<&str>| {
            let at_launch = env::var(name).ok().filter(|_| cfg!(debug_assertions));
            at_launch.or(built_in.map(String::from)).filter(|value| !value.is_empty())
        };
        Some(Self {
            url: value("MIKLA_UPDATE_URL", option_env!("MIKLA_UPDATE_URL"))?,
            key: value("MIKLA_UPDATE_KEY", option_env!("MIKLA_UPDATE_KEY"))?,
        })
    }

    pub fn add_to(self, builder: Builder<Wry>) -> Builder<Wry> {
        builder.plugin(tauri_plugin_updater::Builder::new().pubkey(&self.key).build()).manage(self)
    }
}

pub fn run(app: &AppHandle, effect: Effect) -> Status {
    block_on(try_to_run(app, effect)).unwrap_or_else(|error| {
        tracing::warn!(error, ?effect, "the update failed");
        if effect == Effect::Check { Status::NotChecked } else { Status::NotInstalled }
    })
}

async fn try_to_run(app: &AppHandle, effect: Effect) -> Result<Status, Box<dyn Error>> {
    let url = app.state::<Source>().url.parse()?;
    let updater = app.updater_builder().endpoints(vec![url])?.timeout(CHECK_TIMEOUT).build()?;
    let Some(mut update) = updater.check().await? else { return Ok(Status::UpToDate) };
    if effect == Effect::Check {
        return Ok(Status::Available(update.version));
    }
    update.timeout = Some(DOWNLOAD_TIMEOUT);
    let installer = update.download(|_, _| {}, || {}).await?;
    // On Windows, installing ends this process at once.
    app.state::<Host>().finish_saving();
    update.install(installer)?;
    app.request_restart();
    Ok(Status::Installing)
}
