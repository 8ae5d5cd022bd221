use sycamore::prelude::*;

use super::{
    archive::ArchiveDialog,
    challenge::ChallengeDialogs,
    context::Numble,
    modes::ModesDialog,
    result::{GiveUpDialog, ResultDialog},
    review::{CoachDialog, TrendsDialog},
    sprint::SprintDialog,
    statistics::StatisticsDialog,
};
use crate::{player::PlayerDialog, settings::SettingsDialog};

/// Every dialog that a first guess does not need.
#[component]
pub fn Dialogs() -> View {
    let Numble { open, .. } = use_context();
    view! {
        ResultDialog(open=open.result)
        StatisticsDialog(open=open.statistics)
        PlayerDialog(open=open.player)
        SettingsDialog(open=open.settings)
        ModesDialog {}
        ArchiveDialog(open=open.archive)
        CoachDialog(open=open.coach)
        TrendsDialog(open=open.insights)
        ChallengeDialogs(open=open.challenge)
        SprintDialog(open=open.sprint)
        GiveUpDialog(open=open.give_up)
    }
}
