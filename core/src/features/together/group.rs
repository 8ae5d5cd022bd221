//! The group on screen.

use super::{
    Cue, GroupEvent, GroupPage, Together,
    joining::{inviting, label, own_nickname},
    messages::Context,
    requests::require_online,
    state::Shown,
};
use crate::{
    features::GameEffect,
    online::together::{Feed, GroupAction, Period, Request, Table},
    puzzle::Ruleset,
    rules::numble::PuzzleNumber,
};

impl Together {
    pub(super) fn update_group(&mut self, event: GroupEvent, context: &mut Context) {
        let Some(table) = self.table(context) else { return };
        let id = table.id;
        let action = match event {
            GroupEvent::Show(_, Some(_)) if !require_online(context) => return,
            GroupEvent::Show(period, day) => {
                let day = day.filter(|&day| is_over(period, day, context));
                return self.shown = Shown::Group { id, period, day };
            }
            GroupEvent::ShareDay => return context.effect(GameEffect::Share(table.share_text())),
            _ if !require_online(context) => return,
            GroupEvent::Export => return self.exporting = Some(id),
            GroupEvent::Challenge(member) => {
                return self.challenge((id, member), context.words, context);
            }
            GroupEvent::SetNickname(typed) => {
                own_nickname(&typed, context).map(GroupAction::SetNickname)
            }
            GroupEvent::Rename(typed) => label(&typed, context).map(GroupAction::Rename),
            GroupEvent::SetScoring(scoring) => {
                context.today().map(|today| GroupAction::SetScoring { scoring, today })
            }
            GroupEvent::Remove(member) => Some(GroupAction::Remove(member)),
            GroupEvent::RenewLink => Some(GroupAction::RenewCode(table.code.clone())),
            GroupEvent::HandOver(member) => Some(GroupAction::HandOver(member)),
            GroupEvent::Leave => Some(GroupAction::Leave),
            GroupEvent::Delete => Some(GroupAction::Delete),
        };
        if matches!(action, Some(GroupAction::Leave | GroupAction::Delete)) {
            self.leaving = Some(id);
        }
        if let Some(action) = action {
            context.request_together(Request::Group { id, action });
        }
    }

    pub(super) fn group_feeds(&self, context: &Context) -> Vec<Feed> {
        let Shown::Group { id, period, day } = self.shown else { return Vec::new() };
        let day = match period {
            Period::Yesterday => context.today().and_then(PuzzleNumber::previous),
            _ => day.or(context.today()),
        };
        let table = day.map(|day| Feed::Table(id, day));
        table.into_iter().chain(self.exporting.map(Feed::Results)).collect()
    }

    /// Does what waited for the server.
    pub(super) fn check_group(&mut self, context: &mut Context) {
        let followed = &context.input.session.together;
        if let Some(results) = &followed.results
            && self.exporting.take_if(|id| *id == results.id).is_some()
        {
            context.cue(Cue::Results(results.clone().into()));
        }
        if self.exporting.is_some() && !require_online(context) {
            self.exporting = None;
        }
    }

    pub(super) fn group_page(&self, context: &Context) -> Option<GroupPage> {
        let table = self.table(context)?.clone();
        let Shown::Group { period, .. } = self.shown else { return None };
        // The table that was asked for may be on its way, so the page says which one it has.
        let age = context.today().map_or(0, |today| today.get().saturating_sub(table.day.get()));
        let (period, is_past) = match (period, age) {
            (Period::Today | Period::Yesterday, 0) => (Period::Today, false),
            (Period::Today | Period::Yesterday, 1) => (Period::Yesterday, false),
            _ => (period, is_over(period, table.day, context)),
        };
        let days = period.around(table.day);
        let day = |number: i64| PuzzleNumber::new(number.try_into().ok()?);
        let earlier = day(days.start - 1).filter(|&day| day >= table.first_day());
        let later = day(days.end).filter(|_| is_past);
        let is_unplayed = |&ruleset: &Ruleset| {
            age == 0 && context.daily_status(ruleset).is_some_and(|it| it.score.is_none())
        };
        let unplayed = table.scoring.offered(context.words).filter(is_unplayed).collect();
        let link = inviting(
            &table.code,
            table.members.iter().find(|it| it.is_you).map(|you| &you.nickname),
            Some(table.name.to_string()),
            context,
        );
        Some(GroupPage { table, period, is_past, earlier, later, unplayed, link })
    }

    fn table<'a>(&self, context: &Context<'a>) -> Option<&'a Table> {
        let table = context.input.session.together.table.as_ref()?;
        matches!(self.shown, Shown::Group { id, .. } if id == table.id).then_some(table)
    }
}

fn is_over(period: Period, day: PuzzleNumber, context: &Context) -> bool {
    context.today().is_some_and(|today| period.around(day).end <= today.get().into())
}
