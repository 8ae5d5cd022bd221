//! A topic as it was read, and how each follower sees it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use mikla_core::{
    numble::PuzzleNumber,
    online::{
        Entry,
        together::{
            DailyLog, Feed, Group, MemberId, Memberships, Party, PartyKind, ReportSummary, Role,
            SharedRoom, SharedTable, SlowMatch, Update,
        },
    },
};
use tokio::task::yield_now;

use super::Topic;
use crate::store::{Db, PlayerId, Store, Top};

pub(super) enum Reading {
    /// With the reports, while they are followed.
    Memberships(Memberships, Option<Vec<ReportSummary>>),
    Crowd(u32),
    Group {
        group: Group,
        /// Of the days that are followed.
        tables: BTreeMap<PuzzleNumber, SharedTable>,
        /// They are large, and kept only while the results are followed.
        logs: Option<BTreeMap<MemberId, DailyLog>>,
    },
    Room(Box<SharedRoom>),
    Match(Box<SlowMatch>, Vec<MemberId>),
    /// With the own entries of the followers whose turn it is.
    Leaderboard(Top, HashMap<PlayerId, Entry>),
    Gone,
}

impl Reading {
    /// A group's is of no use until it is [extended](Self::extend).
    pub async fn of(topic: Topic, db: &mut Db) -> sqlx::Result<Self> {
        let id = match topic {
            Topic::Player(player) => {
                return Ok(Self::Memberships(memberships(player, db).await?, None));
            }
            Topic::Crowd => return db.players_online().await.map(Self::Crowd),
            Topic::Leaderboard(id) => {
                return Ok(Self::Leaderboard(db.top(id).await?, HashMap::new()));
            }
            Topic::Group(id) | Topic::Game(id) => id,
        };
        let party = db.party(id).await?.filter(|it| Topic::of_party(id, it.kind()) == topic);
        let Some(party) = party.cloned() else { return Ok(Self::Gone) };
        let players = party.players();
        Ok(match party {
            Party::Group(group) => Self::Group { group, tables: BTreeMap::new(), logs: None },
            Party::Room(room) => Self::Room(SharedRoom::new(id, room).into()),
            Party::Match(game) => Self::Match(game.into(), players),
            Party::Friendship(_) => Self::Gone,
        })
    }

    /// Makes a group's reading hold the days and the results that its members follow, and no others;
    /// and a player's, their reports.
    pub async fn extend(
        &mut self,
        topic: Topic,
        mut followers: impl Iterator<Item = (PlayerId, Feed)>,
        db: &mut Db,
    ) -> sqlx::Result<()> {
        if let (Self::Memberships(_, reports), Topic::Player(player)) = (&mut *self, topic) {
            if followers.any(|(_, feed)| feed == Feed::Reports) {
                *reports = Some(db.reports_of(player).await?);
            }
            return Ok(());
        }
        let (Self::Group { group, tables, logs }, Topic::Group(id)) = (self, topic) else {
            return Ok(());
        };
        let members = Party::Group(group.clone()).players();
        let of_members = followers.filter(|&(player, _)| members.contains(&player.into()));
        let feeds = BTreeSet::from_iter(of_members.map(|(_, feed)| feed));
        let mut days = BTreeSet::from_iter(feeds.iter().filter_map(|feed| match feed {
            Feed::GroupSummary(_, day) | Feed::Table(_, day) => Some(*day),
            _ => None,
        }));
        tables.retain(|day, _| days.remove(day));
        let has_results = feeds.contains(&Feed::Results(id));
        if logs.is_none() && (has_results || !days.is_empty()) {
            *logs = Some(db.daily_logs_of(&members).await?);
        }
        let Some(all) = logs.take() else { return Ok(()) };
        for day in days {
            tables.insert(day, SharedTable::new(group, id, day, &all));
            // Each takes milliseconds in a full group.
            yield_now().await;
        }
        *logs = has_results.then_some(all);
        Ok(())
    }

    /// Whether it is kept, so that the next one need differ only by what has changed.
    pub fn is_of_crowd(&self) -> bool {
        matches!(self, Self::Group { .. } | Self::Room(_))
    }

    /// Takes the place of the reading that its followers were last sent.
    pub fn succeed(&mut self, earlier: Self) {
        match (self, earlier) {
            (Self::Group { tables, .. }, Self::Group { tables: earlier, .. }) => {
                for (day, earlier) in earlier {
                    if let Some(table) = tables.get_mut(&day) {
                        table.succeed(earlier);
                    }
                }
            }
            (Self::Room(room), Self::Room(earlier)) => room.succeed(*earlier),
            _ => {}
        }
    }

    /// Reads only these players' parts again. False, with nothing changed, if that will not do.
    pub async fn update(
        &mut self,
        topic: Topic,
        players: &BTreeSet<PlayerId>,
        db: &mut Db,
    ) -> sqlx::Result<bool> {
        let players = Vec::from_iter(players.iter().map(|&player| MemberId::from(player)));
        match (self, topic) {
            (Self::Group { group, tables, logs: None }, _) => {
                let logs = db.daily_logs_of(&players).await?;
                tables.values_mut().for_each(|table| table.update(group, &logs));
                Ok(true)
            }
            (Self::Room(room), Topic::Game(id)) => {
                Ok(db.room_with_seats_of(id, &players).await?.is_some_and(|it| room.update(it)))
            }
            _ => Ok(false),
        }
    }

    /// Whether the viewer can see anything of an [update](Self::update) of those players' parts.
    pub fn shows_parts(&self, viewer: PlayerId, players: &BTreeSet<PlayerId>) -> bool {
        let Self::Room(room) = self else { return true };
        room.is_host(viewer.into()) || players.contains(&viewer)
    }

    /// Reads what differs from one viewer to the next, in one statement.
    pub async fn prepare_for(&mut self, viewers: &[PlayerId], store: &Store) -> sqlx::Result<()> {
        if let Self::Leaderboard(top, entries) = self
            && !viewers.is_empty()
        {
            *entries = store.reader().await?.entries_of(top.id, viewers).await?;
        }
        Ok(())
    }

    /// For a follower who was sent the reading before this one. `None` if they need it whole.
    pub fn change_for(&self, player: PlayerId, feed: Feed) -> Option<Update> {
        match (self, feed) {
            (Self::Group { tables, .. }, Feed::Table(_, day)) => {
                tables.get(&day)?.change_for(player.into()).map(Update::TableChange)
            }
            (Self::Room(room), Feed::Room(_)) => {
                room.change_for(player.into()).map(Update::RoomChange)
            }
            _ => None,
        }
    }

    /// `None` if it is not the player's to see.
    pub fn seen_by(&self, player: PlayerId, feed: Feed) -> Option<Update> {
        let viewer = MemberId::from(player);
        Some(match (self, feed) {
            (Self::Leaderboard(top, entries), _) => {
                Update::Leaderboard(top.seen_by(Some(player), entries.get(&player).cloned()))
            }
            (Self::Memberships(_, reports), Feed::Reports) => Update::Reports(reports.clone()?),
            (Self::Memberships(memberships, _), _) => Update::Memberships(memberships.clone()),
            (Self::Crowd(players), _) => Update::Crowd(*players),
            (Self::Group { group, .. }, _) if group.nickname(viewer).is_none() => return None,
            (Self::Group { tables, .. }, Feed::GroupSummary(_, day)) => {
                Update::GroupSummary(tables.get(&day)?.summary(viewer))
            }
            (Self::Group { tables, .. }, Feed::Table(_, day)) => {
                Update::Table(tables.get(&day)?.seen_by(viewer))
            }
            (Self::Group { group, logs, .. }, Feed::Results(id)) => {
                Update::Results(group.results(id, viewer, logs.as_ref()?)?)
            }
            (Self::Room(room), Feed::Room(_)) => Update::Room(room.seen_by(viewer)?),
            (Self::Room(room), Feed::Report(_)) => Update::Report(room.report_for(viewer)?),
            (Self::Match(game, players), Feed::Match(id)) if players.contains(&viewer) => {
                Update::Match(game.view(id, viewer))
            }
            _ => return None,
        })
    }
}

async fn memberships(player: PlayerId, db: &mut Db) -> sqlx::Result<Memberships> {
    let all = db.parties_naming(player).await?;
    let in_role = |role| all.iter().filter(move |it| it.1 == role).map(|it| it.0);
    let of_kind = |kind| in_role(Role::Player(kind));

    let mut friends = Vec::new();
    if of_kind(PartyKind::Friendship).next().is_some() {
        let all = db.friendships_of(player).await?;
        friends.extend(all.iter().filter_map(|(id, it)| it.view(*id, player.into())));
    }
    Ok(Memberships {
        friends,
        groups: of_kind(PartyKind::Group).collect(),
        room: of_kind(PartyKind::Room).next(),
        paced_rooms: of_kind(PartyKind::PacedRoom).collect(),
        removed_from: in_role(Role::Removed).collect(),
        reports: of_kind(PartyKind::Report).count() as u32,
        matches: of_kind(PartyKind::Match).collect(),
        reported: db.daily_log_of(player).await?.reported(),
    })
}
