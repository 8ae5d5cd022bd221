//! Following leaderboards, groups, rooms and slow matches.

use super::{Output, Session, SessionEvent};
use crate::online::{
    together::{Feed, News, RoomView, SlowView, Update},
    wire::ClientMessage,
};

impl Session {
    /// Replaces the feeds that it follows, on this socket and the next. Those of
    /// [`Followed::feeds`](crate::online::together::Followed::feeds) may change with any report.
    pub fn follow(&mut self, feeds: Vec<Feed>) -> Output {
        if feeds != self.followed {
            self.state.together.prune(&feeds);
            self.send(&ClientMessage::Follow(feeds.clone()));
            self.followed = feeds;
        }
        self.take_output()
    }

    pub(super) fn show_update(&mut self, update: Update, server_ms: u64, now_ms: u64) {
        let followed = &mut self.state.together;
        match update {
            Update::Memberships(memberships) => followed.memberships = Some(memberships),
            Update::Crowd(players) => followed.crowd = Some(players),
            Update::GroupSummary(summary) => {
                let summaries = &mut followed.summaries;
                summaries.retain(|other| other.id != summary.id);
                summaries.push(summary);
                summaries.sort_by_cached_key(|summary| (summary.name.to_string(), summary.id));
            }
            Update::Leaderboard(leaderboard) => {
                followed.leaderboards.retain(|other| other.board != leaderboard.board);
                followed.leaderboards.push(leaderboard);
            }
            Update::Table(table) => followed.table = Some(table),
            Update::TableChange(change) => {
                if let Some(table) = &mut followed.table {
                    table.apply(change);
                }
            }
            Update::Results(results) => followed.results = Some(results),
            Update::Room(mut room) => {
                room.change_clock(server_ms, now_ms);
                if room.is_live() {
                    followed.room = Some(room);
                } else {
                    followed.paced_rooms.retain(|other| other.id != room.id);
                    let key = |room: &RoomView| (room.last_day(), room.id);
                    let at = followed.paced_rooms.partition_point(|other| key(other) < key(&room));
                    followed.paced_rooms.insert(at, room);
                }
            }
            Update::RoomChange(mut change) => {
                let mut rooms = followed.room.iter_mut().chain(&mut followed.paced_rooms);
                if let Some(room) = rooms.find(|room| room.id == change.id) {
                    change.change_clock(server_ms, now_ms);
                    room.apply(change);
                }
            }
            Update::Report(report) => followed.report = Some(report),
            Update::Reports(reports) => followed.reports = Some(reports),
            Update::Match(mut slow) => {
                slow.game.iter_mut().for_each(|game| game.change_clock(server_ms, now_ms));
                self.show_slow_match(slow);
            }
        }
        self.state.together.prune(&self.followed);
    }

    fn show_slow_match(&mut self, slow: SlowView) {
        let matches = &mut self.state.together.matches;
        let before =
            matches.iter().position(|other| other.id == slow.id).map(|at| matches.remove(at));
        let mut events = Vec::new();
        if let Some(game) = &slow.game {
            // A rematch has the id of the match before it.
            let earlier =
                before.iter().flat_map(|before| &before.game).find(|it| it.turn <= game.turn);
            events = earlier.map_or_else(Vec::new, |it| SessionEvent::in_match(Some(it), game));
        }
        let news = slow.news_since(before.as_ref());
        let awaits_you = matches!(news, Some(News::YourTurn | News::Challenged));
        if awaits_you && !events.contains(&SessionEvent::YourTurn) {
            events.push(SessionEvent::YourTurn);
        }
        self.output.events.push(SessionEvent::SlowMatch(slow.id, events));
        self.output.events.extend(news.map(|news| SessionEvent::SlowNews(slow.id, news)));
        matches.push(slow);
        matches.sort_by_key(SlowView::rank);
    }

    /// Shows matches as they were last seen, until the server sends them.
    pub(crate) fn recall_matches(&mut self, slow: Vec<SlowView>, rooms: Vec<RoomView>) {
        (self.state.together.matches, self.state.together.paced_rooms) = (slow, rooms);
    }
}
