//! The Devices part of Settings.

use serde::{Deserialize, Serialize};

use super::{Context, Effect, known_account, sync};
use crate::online::{DeviceId, DeviceIntent, Intent, Linked, Refusal, ShownSecret};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    ShowCode,
    MakeKey,
    CopySecret,
    HideSecret,
    /// A link code or a recovery key, as it was typed.
    Link(String),
    Unlink(DeviceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Linked,
    /// What was typed is neither a code nor a key, so the server was not asked.
    Mistyped,
    Refused(Refusal),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub linked: Option<Linked>,
    pub secret: Option<ShownSecret>,
    /// A request is on its way.
    pub is_busy: bool,
    /// `None` unless this device is online and syncs.
    pub standing: Option<Standing>,
    /// This device synced, until the server stopped knowing it.
    pub was_unlinked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Syncing,
    InStep {
        games: u32,
    },
    /// Some games are too large to send, or from a newer release.
    Partial,
    /// The server takes no more games. Those it has still arrive.
    Full,
}

pub(super) fn update(event: Event, context: &mut Context) {
    let intent = match event {
        Event::ShowCode => DeviceIntent::LinkCode,
        Event::MakeKey => DeviceIntent::RecoveryKey,
        Event::Link(text) => match text.parse() {
            Ok(secret) => DeviceIntent::Link(secret),
            Err(_) => return context.cue(Cue::Mistyped),
        },
        Event::Unlink(device) => {
            return context.intend(Intent::Devices(DeviceIntent::Unlink(device)));
        }
        Event::HideSecret => return context.intend(Intent::Devices(DeviceIntent::HideSecret)),
        Event::CopySecret => {
            let shown = context.online.state().secret.as_ref();
            let copy = shown.map(|shown| Effect::Copy(shown.secret.to_string()));
            return context.effects.extend(copy);
        }
    };
    sync::agree(context);
    context.intend(Intent::Devices(intent));
}

pub(super) fn view(context: &Context) -> View {
    let state = context.online.state();
    View {
        linked: state.linked.clone(),
        secret: state.secret.clone(),
        is_busy: state.linking,
        standing: sync::standing(context),
        was_unlinked: known_account(context).is_some_and(|account| account.sync.was_unlinked),
    }
}

impl From<Cue> for crate::app::Cue {
    fn from(cue: Cue) -> Self {
        Self::Devices(cue)
    }
}
