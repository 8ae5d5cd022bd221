//! The group on screen.

use super::{
    GroupEvent, GroupPage, Together,
    joining::{coded, label, own_nickname},
    messages::Context,
    requests::require_online,
    state::Shown,
};
use crate::{
    features::{GameEffect, Link, link::SLOW},
    online::together::{Feed, GroupAction, PartyId, Request, Table},
    puzzle::Ruleset,
    save::Route,
};

impl Together {
    pub(super) fn update_group(&mut self, event: GroupEvent, context: &mut Context) {
        let Some(table) = self.table(context) else { return };
        let id = table.id;
        let action = match event {
            GroupEvent::ShowYesterday(is_yesterday) => {
                return self.shown = Shown::Group { id, is_yesterday };
            }
            GroupEvent::ShareDay => return context.effect(GameEffect::Share(table.share_text())),
            _ if !require_online(context) => return,
            GroupEvent::Export => return self.exporting = Some(id),
            GroupEvent::Challenge(member) => {
                let (opponent, language) = ((id, member), context.words);
                let id = *self.challenge.insert(PartyId(context.rng.seed()));
                return context.request_together(Request::Challenge { id, opponent, language });
            }
            GroupEvent::SetNickname(typed) => {
                own_nickname(&typed, context).map(GroupAction::SetNickname)
            }
            GroupEvent::Rename(typed) => label(&typed, context).map(GroupAction::Rename),
            GroupEvent::Remove(member) => Some(GroupAction::Remove(member)),
            GroupEvent::RenewLink => Some(GroupAction::RenewCode(table.code.clone())),
            GroupEvent::HandOver(member) => Some(GroupAction::HandOver(member)),
            GroupEvent::Leave => Some(GroupAction::Leave),
            GroupEvent::Delete => Some(GroupAction::Delete),
        };
        if let Some(action) = action {
            context.request_together(Request::Group { id, action });
        }
    }

    pub(super) fn group_feeds(&self, context: &Context) -> Vec<Feed> {
        let Shown::Group { id, is_yesterday } = self.shown else { return Vec::new() };
        let day =
            context.today().and_then(|day| if is_yesterday { day.previous() } else { Some(day) });
        let table = day.map(|day| Feed::Table(id, day));
        table.into_iter().chain(self.exporting.map(Feed::Results)).collect()
    }

    /// Does what waited for the server.
    pub(super) fn check_group(&mut self, context: &mut Context) {
        let followed = &context.input.session.together;
        if let Some(results) = &followed.results
            && self.exporting.take_if(|id| *id == results.id).is_some()
        {
            let name = format!("mikla-{}.csv", context.now.date);
            let text = results.to_csv(context.settings.language());
            context.effect(GameEffect::SaveFile { name, text });
        }
        if self.exporting.is_some() && !require_online(context) {
            self.exporting = None;
        }
        if let Some(id) = self.challenge.take_if(|id| followed.slow_match(*id).is_some()) {
            let code = format!("{SLOW}{}", id.0);
            context.effect(GameEffect::Open(Link::write(Route::Lingo, Some(&code), None)));
        }
    }

    pub(super) fn group_page(&self, context: &Context) -> Option<GroupPage> {
        let table = self.table(context)?.clone();
        let is_yesterday = context.today().is_some_and(|today| table.day < today);
        let is_unplayed = |&ruleset: &Ruleset| {
            !is_yesterday && context.daily_status(ruleset).is_some_and(|it| it.score.is_none())
        };
        let unplayed = Ruleset::featured(context.words).into_iter().filter(is_unplayed).collect();
        let link = coded(Route::Together, &table.code.to_string(), context);
        Some(GroupPage { table, is_yesterday, unplayed, link })
    }

    fn table<'a>(&self, context: &Context<'a>) -> Option<&'a Table> {
        let table = context.input.session.together.table.as_ref()?;
        matches!(self.shown, Shown::Group { id, .. } if id == table.id).then_some(table)
    }
}
