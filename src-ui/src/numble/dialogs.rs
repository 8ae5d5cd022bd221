use sycamore::prelude::*;

use super::{
    archive::ArchiveDialog,
    challenge::ChallengeDialogs,
    coach::CoachDialog,
    context::Numble,
    insights::InsightsDialog,
    modes::ModesDialog,
    statistics::{ResultDialog, StatisticsDialog},
};
use crate::settings::SettingsDialog;

/// Every dialog that a first guess does not need.
#[component]
pub fn Dialogs() -> View {
    let Numble { open, .. } = use_context();
    view! {
        StatisticsDialog(open=open.statistics)
        ResultDialog(open=open.result)
        SettingsDialog(open=open.settings)
        ModesDialog {}
        ArchiveDialog(open=open.archive)
        CoachDialog(open=open.coach)
        InsightsDialog(open=open.insights)
        ChallengeDialogs(open=open.challenge)
    }
}
