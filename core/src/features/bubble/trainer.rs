//! A training session. One that is ended before its last grid leaves no result.

use super::{Cue, Event, Training, TrainingStage, messages::Context};
use crate::{
    features::{Clock, Now},
    rules::bubble::{Drill, GRIDS_IN_SESSION, Session, Table, Timing},
    save::{
        Play,
        games::bubble::{OpenGrid, OpenPlay},
    },
};
use chrono::NaiveDate;

/// The sessions that the chart shows.
const CHARTED: usize = 100;
/// A second press on Start is no tap on the grid.
const FIRST_TAP_MS: u32 = 250;

#[derive(Debug)]
pub(super) struct Trainer {
    session: Session,
    grid: Option<(Table, Clock)>,
    /// Between two grids.
    is_paused: bool,
    /// Of this drill, oldest first.
    earlier: Vec<(NaiveDate, Timing)>,
}

impl Trainer {
    /// With no drill, it takes that of the last session.
    pub fn new(drill: Option<Drill>, context: &Context) -> Self {
        let drill = drill
            .or_else(|| Some(sessions(context).next()?.1.drill))
            .filter(|drill| Drill::SIDES.contains(&drill.side))
            .unwrap_or_default();
        let session = Session { drill, grids: Vec::new() };
        Self { session, grid: None, is_paused: false, earlier: charted(drill, context) }
    }

    /// It is paused.
    pub fn restore(session: Session, grid: Option<OpenGrid>) -> Option<Self> {
        let is_valid =
            Drill::SIDES.contains(&session.drill.side) && session.grids.len() < GRIDS_IN_SESSION;
        let grid = grid.filter(|_| is_valid).map(|OpenGrid { seed, taps, at_ms }| {
            let mut table = Table::new(session.drill, seed);
            taps.into_iter().for_each(|cell| _ = table.tap(cell));
            (table, Clock::Stopped { at_ms })
        });
        is_valid.then(|| Self { is_paused: grid.is_none(), session, grid, earlier: Vec::new() })
    }

    pub fn to_saved(&self, now: Now) -> Option<OpenPlay> {
        let grid = self.grid.as_ref().map(|(table, clock)| OpenGrid {
            seed: table.seed,
            taps: table.taps.clone(),
            at_ms: clock.read(now),
        });
        self.is_under_way().then(|| OpenPlay::Training { session: self.session.clone(), grid })
    }

    pub fn clock(&self) -> Option<Clock> {
        self.grid.as_ref().map(|grid| grid.1)
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        match (event, &mut self.grid) {
            (Event::NextGrid, None) if !self.is_paused => {
                if self.session.grids.len() == GRIDS_IN_SESSION {
                    self.session.grids.clear();
                }
                let table = Table::new(self.session.drill, context.rng.seed());
                self.grid = Some((table, Clock::start(context.now)));
                context.cue(Cue::Go);
            }
            (Event::Tap { cell }, _) => self.tap(cell, context),
            (Event::Resume, Some((_, clock))) => clock.resume(context.now),
            (Event::Resume, None) => self.is_paused = false,
            (Event::Pause, None) => self.is_paused = self.is_under_way(),
            (Event::Pause, Some(_)) => self.pause(context.now),
            _ => {}
        }
    }

    pub fn pause(&mut self, now: Now) {
        self.grid.iter_mut().for_each(|(_, clock)| clock.stop(now));
    }

    pub fn is_under_way(&self) -> bool {
        self.grid.is_some() || (1..GRIDS_IN_SESSION).contains(&self.session.grids.len())
    }

    fn tap(&mut self, cell: usize, context: &mut Context) {
        let Some((table, clock @ Clock::Running { .. })) = &mut self.grid else { return };
        let time_ms = clock.read(context.now);
        match (time_ms >= FIRST_TAP_MS).then(|| table.tap(cell)).flatten() {
            Some(true) => {
                context.cue(Cue::Trained { popped: table.popped, of: self.session.drill.cells() })
            }
            Some(false) => context.cue(Cue::Missed { cell }),
            None => {}
        }
        if table.is_cleared() {
            self.session.grids.push(Timing { time_ms, errors: table.errors });
            self.grid = None;
            context.cue(Cue::Won);
            if self.session.grids.len() == GRIDS_IN_SESSION {
                let timing = Timing::overall(&self.session.grids);
                self.earlier = charted(self.session.drill, context);
                self.earlier.extend(timing.map(|timing| (context.now.date, timing)));
                context.finish(Play::Training(self.session.clone()));
            }
        }
    }

    pub fn view(&self) -> Training {
        let Session { drill, grids } = self.session.clone();
        let stage = match &self.grid {
            Some((_, Clock::Stopped { .. })) => TrainingStage::Paused,
            Some((table, _)) => TrainingStage::Running {
                faces: table.faces(),
                next: drill.face(table.popped),
                errors: table.errors,
            },
            None if self.is_paused => TrainingStage::Paused,
            None if grids.is_empty() => TrainingStage::Setup,
            None => TrainingStage::Report,
        };
        Training { drill, stage, grids, sessions: self.earlier.clone() }
    }
}

/// The latest first.
fn sessions<'a>(context: &'a Context) -> impl Iterator<Item = (NaiveDate, &'a Session)> {
    context.history.latest_first().filter_map(|(date, play)| {
        if let Play::Training(session) = play { Some((date, session)) } else { None }
    })
}

fn charted(drill: Drill, context: &Context) -> Vec<(NaiveDate, Timing)> {
    let alike = sessions(context).filter(|(_, session)| session.drill.compares_with(drill));
    let mut timings = Vec::from_iter(
        alike.filter_map(|(date, it)| Some((date, Timing::overall(&it.grids)?))).take(CHARTED),
    );
    timings.reverse();
    timings
}
