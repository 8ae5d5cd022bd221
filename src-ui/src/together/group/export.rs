//! Makes the file of a group's results, once the server has sent them.

use mikla_core::{
    app::together::{Cue, Event, GroupEvent},
    online::together::Spreadsheet,
};
use sycamore::prelude::*;

use crate::{
    clock,
    text::language,
    together::events::{in_group, on_cue, send},
};

#[derive(Clone, Copy)]
pub struct Export {
    is_csv: Signal<bool>,
}

impl Export {
    /// For the page, which outlasts the sheet in which the file is asked for.
    pub fn provide() {
        let is_csv = create_signal(false);
        provide_context(Self { is_csv });
        on_cue(move |cue| {
            let Cue::Results(results) = cue else { return };
            let spreadsheet = match is_csv.get_untracked() {
                true => Spreadsheet::Csv(results.to_csv(language())),
                false => results.to_workbook(language()),
            };
            send(Event::SaveFile { name: format!("mikla-{}", clock::now().date), spreadsheet });
        });
    }

    pub fn ask(self, is_csv: bool) {
        self.is_csv.set(is_csv);
        in_group(GroupEvent::Export);
    }
}
