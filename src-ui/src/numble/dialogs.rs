use sycamore::prelude::*;

use super::{
    archive::ArchiveDialog,
    challenge::ChallengeDialogs,
    coach::CoachDialog,
    context::Numble,
    insights::InsightsDialog,
    modes::ModesDialog,
    result::{GiveUpDialog, ResultDialog},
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
        InsightsDialog(open=open.insights)
        ChallengeDialogs(open=open.challenge)
        SprintDialog(open=open.sprint)
        GiveUpDialog(open=open.give_up)
    }
}
