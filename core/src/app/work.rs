//! Work that takes too long for the input path.

use super::{Cue, Report};
use crate::{
    features::{self, Game, account},
    save::games::with_screens,
};

/// The host runs it in the background, and hands back the report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work(pub(super) Job);

macro_rules! declare_job {
    ($($Game:ident $game:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(super) enum Job {
            Merge(account::Merge),
            $($Game(<features::$game::$Game as Game>::Job),)*
        }

        impl Work {
            pub fn run(self) -> Report {
                let cue = match self.0 {
                    Job::Merge(merge) => return Report::Synced(Box::new(merge.run())),
                    $(Job::$Game(job) => Cue::$Game(features::$game::$Game::run(job)),)*
                };
                Report::Worked(Box::new(cue))
            }
        }
    };
}
with_screens!(declare_job);
