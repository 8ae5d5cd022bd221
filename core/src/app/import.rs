//! Applies an import that the player has confirmed.

use super::{Cue, dispatch::Dispatcher};
use crate::features::transfer::{self, Confirmed};

pub(super) fn apply(Confirmed { merged, preferences }: Confirmed, dispatcher: &mut Dispatcher) {
    let Dispatcher { model, account, .. } = dispatcher;
    let save = &mut model.store.save;
    if let Some(preferences) = preferences {
        preferences.apply(&mut save.settings);
    }
    merged.new_results.iter().for_each(|new| account.mark_unsent(new.id, &mut save.online));
    model.store.apply(merged);
    model.autosaver.cue_when_written(Cue::Transfer(transfer::Cue::Imported));
}
