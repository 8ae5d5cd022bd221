//! Where the app calls the screen.

use std::convert::Infallible;

use super::{
    Card, Cue, Done, Event, Invitation, Page, Together, View, friends, joining, lessons,
    membership, messages::Context, past, room, state::Shown,
};
use crate::{
    features::{Game, GameEffect, Link},
    online::{
        SessionEvent,
        together::{Feed, PartyId, PartyKind, ROOM_LINK_PREFIX},
    },
    save::games::together::Saved,
};

impl Game for Together {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Infallible;

    fn card(context: &Context) -> Card {
        let followed = &context.input.session.together;
        let group =
            followed.summaries.iter().min_by_key(|summary| std::cmp::Reverse(summary.played));
        Card {
            group: group.cloned(),
            is_in_room: followed.room.is_some(),
            lost: membership::lost(context).pop(),
        }
    }

    fn forget_screen(saved: &mut Saved) {
        (saved.invitation, saved.paced_room) = (None, None);
    }

    fn run(job: Infallible) -> Cue {
        match job {}
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Accept { nickname } => self.accept(&nickname, context),
            Event::Decline => (context.saved.invitation, self.joining) = (None, None),
            Event::Enter { text, nickname } => self.enter(&text, &nickname, context),
            Event::ForgetLost(PartyId(id)) => {
                _ = context.saved.groups.remove(&id).or(context.saved.rooms.remove(&id))
            }
            Event::MakeGroup { name, nickname } => joining::make_group(&name, &nickname, context),
            Event::OpenRoom { lesson, nickname } => self.open_room(*lesson, nickname, context),
            Event::Lesson(event) => self.update_lessons(event, context),
            Event::ChangeRoom(is_agreed) => self.change_room(is_agreed, context),
            Event::ShowOverview => {
                (self.shown, self.awaited, self.farewell) = (Shown::Overview, None, None);
                (context.saved.invitation, context.saved.paced_room) = (None, None);
                self.room = None;
            }
            Event::ShowGroup(id) => self.shown = Shown::group(id),
            Event::ShowRoom => self.show_room(None, context),
            Event::ShowPacedRoom(id) => self.show_room(Some(id), context),
            Event::ShowReports => self.shown = Shown::Reports,
            Event::ShowReport(id) => self.shown = Shown::Report(id),
            Event::DeleteReport(id) => self.delete_report(id, context),
            Event::SaveFile { name, spreadsheet } => {
                let name = format!("{name}.{}", spreadsheet.extension());
                context.effect(GameEffect::SaveFile { name, spreadsheet })
            }
            Event::ListPastRounds => context.cue(Cue::PastRounds(past::list(context))),
            Event::Friend(event) => self.update_friends(event, context),
            Event::Group(event) => self.update_group(event, context),
            Event::Room(event) => self.update_room(event, context),
            Event::ShareLink => match self.page(context) {
                Page::Group(page) => context.effect(GameEffect::Copy(page.link)),
                Page::Room(page) if page.room.is_race() => friends::send_link(page.link, context),
                Page::Room(page) => context.effect(GameEffect::Copy(page.link)),
                Page::Inviting(page) => friends::send_link(page.link, context),
                _ => {}
            },
        }
    }

    fn view(&self, context: &Context) -> View {
        let (page, followed) = (self.page(context), &context.input.session.together);
        let is_overview = matches!(page, Page::Overview { .. });
        let code = match &page {
            Page::Group(group) => Some(&group.table.code),
            Page::Room(page) => Some(&page.room.code),
            Page::Inviting(inviting) => Some(&inviting.code),
            _ => None,
        };
        View {
            place: code.map(ToString::to_string),
            friends: if is_overview { followed.friends().into() } else { Vec::new() },
            boards: if is_overview { friends::boards(context) } else { Vec::new() },
            page,
            nickname: context.saved.nickname.clone(),
            is_busy: self.joining.is_some()
                || self.inviting.is_some()
                || self.exporting.is_some()
                || context.input.session.awaits_party,
            lost: membership::lost(context),
            has_past_rounds: context.history.room_rounds().next().is_some(),
            paced_rooms: room::listed(context),
            reports: context
                .input
                .session
                .together
                .memberships
                .as_ref()
                .map_or(0, |own| own.reports),
            own_puzzles: context.saved.own_puzzles.clone(),
            lessons: lessons::list(context),
            offered_lesson: self.offered_lesson.clone(),
            at_stake: self.changing_room.as_ref().map(|asked| asked.1),
        }
    }

    fn is_busy(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.has_ended)
    }

    fn close(&mut self, _: &mut Context) {
        (self.shown, self.joining, self.exporting, self.challenge) = Default::default();
        (self.inviting, self.sought) = (None, None);
        (self.changing_room, self.offered_lesson, self.room, self.farewell) = Default::default();
    }

    fn accepts(&self, link: &Link) -> bool {
        Invitation::in_link(link).is_some()
            || lessons::code_in(link).is_some()
            || link.party(ROOM_LINK_PREFIX).is_some()
    }

    fn open_link(&mut self, link: &Link, context: &mut Context) {
        self.offer_lesson(link, context);
        if let Some(room) = link.party(ROOM_LINK_PREFIX) {
            self.show_room(Some(room), context);
        }
        Invitation::in_link(link).into_iter().for_each(|it| joining::invite(it, context));
    }

    fn on_session_event(&mut self, event: SessionEvent, context: &mut Context) {
        match event {
            SessionEvent::Joined(kind, id) => {
                (context.saved.invitation, self.left, self.awaited) = (None, None, Some(id));
                match kind {
                    PartyKind::Room => self.show_room(None, context),
                    PartyKind::PacedRoom => self.show_room(Some(id), context),
                    _ => self.shown = Shown::group(id),
                }
            }
            SessionEvent::DoneTogether(request) => context.cue(Cue::Done(Done::of(&request))),
            SessionEvent::RefusedTogether(refusal) => {
                (self.joining, self.sought) = (None, None);
                self.play.iter_mut().for_each(|play| play.guess = None);
                context.cue(Cue::Refused(refusal));
            }
            _ => {}
        }
    }

    fn feeds(&self, context: &Context) -> Vec<Feed> {
        match self.shown {
            Shown::Reports => vec![Feed::Reports],
            Shown::Report(id) => vec![Feed::Report(id)],
            _ => self.group_feeds(context),
        }
    }

    fn check_session(&mut self, context: &mut Context) {
        let memberships = context.input.session.together.memberships.as_ref();
        self.awaited.take_if(|id| {
            memberships.is_some_and(|memberships| {
                memberships.groups.contains(id) || memberships.has_room(*id)
            })
        });
        self.join_if_connected(context);
        self.skip_invitation_if_member(context);
        self.show_invitation_if_needed(context);
        self.note_names(context);
        self.check_friends(context);
        self.check_group(context);
        self.check_room(context);
    }
}

impl Together {
    fn page(&self, context: &Context) -> Page {
        let followed = &context.input.session.together;
        let memberships = followed.memberships.as_ref();
        let (page, is_coming) = match self.shown {
            Shown::Group { id, .. } => (
                self.group_page(context).map(|page| Page::Group(Box::new(page))),
                memberships.is_some_and(|memberships| memberships.groups.contains(&id)),
            ),
            Shown::Room => (
                (self.room_page(context).map(|page| Page::Room(Box::new(page))))
                    .or(self.farewell.map(Page::Farewell)),
                memberships.is_some_and(|own| {
                    self.room.is_some() || room::shown_id(own, context).is_some()
                }),
            ),
            Shown::Reports => (followed.reports.clone().map(Page::Reports), true),
            Shown::Report(id) => {
                let report = followed.report.as_ref().filter(|report| report.summary.id == id);
                (report.map(|report| Page::Report(report.clone().into())), true)
            }
            Shown::Match(id) => (friends::inviting_page(id, context).map(Page::Inviting), false),
            Shown::Overview => (None, false),
        };
        let waiting = (is_coming || self.awaited.is_some()).then_some(Page::Waiting);
        let invitation = joining::waiting(context)
            .map(|it| if self.shows_invitation { Page::Invitation(it) } else { Page::Waiting });
        invitation.or(page).or(waiting).unwrap_or_else(|| Page::Overview {
            groups: followed.summaries.clone(),
            room: followed.room.as_ref().map(|room| room.code.clone()),
        })
    }
}
