//! Who is in a room, and under what name.

use super::{
    Label, MAX_MEMBERS, MemberId, Pace, PartyId, Room, Seat,
    room_clock::{Clock, Stage},
    seat::Presence,
};
use crate::{
    puzzle::Moves,
    rules::{Refusal, Seed, lingo::generate_name_in},
};

/// Of one game, with those who have gone and those who share a device.
pub const MAX_PUPILS: usize = 300;
const FRIENDS: usize = 2;

impl Room {
    /// A player who joins again keeps their seat. Under another name, they are another pupil at that device.
    pub fn join(&mut self, id: MemberId, nickname: Label) -> Result<(), Refusal> {
        let index = self.seats.iter().position(|seat| seat.id == id);
        let seat = index.map(|index| &self.seats[index]);
        let is_shared = self.settings.has_report() && self.host != Some(id);
        let known = seat
            .and_then(|seat| seat.pupils().find(|pupil| !is_shared || pupil.answers_to(&nickname)));
        let is_full = self.seats.iter().filter(|seat| seat.is_in()).count() >= self.capacity();
        let mut pupil = match known {
            _ if !self.is_open() => return Err(Refusal::UnknownCode),
            // A removed pupil cannot come back under a new name, but another of that device can.
            _ if known.or(seat).is_some_and(|it| it.presence == Presence::Removed) => {
                return Err(Refusal::Banned);
            }
            // The host of homework has opened its link.
            None if self.host == Some(id)
                && matches!(self.settings.pace, Pace::Homework { .. }) =>
            {
                return Ok(());
            }
            _ if is_full && self.seat(id).is_none() => return Err(Refusal::Full),
            Some(pupil) => {
                self.check_name((id, pupil.pupil), &pupil.nickname)?;
                pupil.clone()
            }
            None => self.newcomer(id, seat, nickname)?,
        };
        pupil.presence = Presence::In;
        if self.clock.stage == Stage::Countdown {
            pupil.moves = Some(Moves::default());
        }
        match index {
            None => self.seats.push(pupil),
            Some(index) if self.seats[index].pupil == pupil.pupil => self.seats[index] = pupil,
            Some(index) => self.hand_over(index, pupil),
        }
        Ok(())
    }

    fn hand_over(&mut self, index: usize, pupil: Seat) {
        let seat = &mut self.seats[index];
        // A live round does not wait for one who has given the device away.
        if seat.clock.is_none() {
            seat.settle(seat.attempt(&self.clock, &self.rounds.all, self.settings));
        }
        seat.hand_to(pupil);
    }

    fn newcomer(&self, id: MemberId, at: Option<&Seat>, nickname: Label) -> Result<Seat, Refusal> {
        let pupil = at.iter().flat_map(|seat| seat.pupils()).map(|it| it.pupil + 1).max();
        let pupil = pupil.unwrap_or(0);
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        self.check_name((id, pupil), &nickname)?;
        let has_played = |seat: &&Seat| !seat.is_in() && seat.has_played();
        let is_taken_up = !self.settings.has_report()
            && self.seats.iter().filter(|seat| seat.is_in() || has_played(seat)).count() >= FRIENDS;
        if is_taken_up || self.seats.iter().flat_map(Seat::pupils).count() >= MAX_PUPILS {
            return Err(Refusal::Full);
        }
        Ok(Seat { pupil, alias: self.made_up_name(), ..self.seat_for(id, nickname) })
    }

    pub(super) fn seat_for(&self, id: MemberId, nickname: Label) -> Seat {
        let clock = (!self.is_live()).then(|| Clock::at(Stage::Lobby, self.clock.deadline_ms));
        Seat { clock, ..Seat::new(id, nickname) }
    }

    fn capacity(&self) -> usize {
        if self.settings.has_report() { MAX_MEMBERS } else { FRIENDS }
    }

    /// The name of one who has left is free, but not that of one whom the host may let back.
    fn check_name(&self, of: (MemberId, u32), name: &Label) -> Result<(), Refusal> {
        let mut others = (self.seats.iter().flat_map(Seat::pupils))
            .filter(|it| (it.id, it.pupil) != of && it.presence != Presence::Left);
        let is_taken = others.any(|other| {
            other.nickname.looks_like(name) || other.alias.iter().any(|it| it.looks_like(name))
        });
        if is_taken { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    /// One that nobody there has, if the host wants them.
    fn made_up_name(&self) -> Option<Label> {
        self.settings.made_up_names.then_some(())?;
        let taken = Vec::from_iter(self.seats.iter().flat_map(Seat::pupils).map(Seat::shown_name));
        let seed = |n| Seed(n).mixed_with(&self.code.to_string());
        let names =
            (taken.len() as u64..).map(|n| generate_name_in(seed(n), self.locale.language.code()));
        names.filter_map(|name| name.parse().ok()).find(|name| !taken.contains(&name))
    }

    pub(super) fn make_up_all_names(&mut self) {
        for index in 0..self.seats.len() {
            self.seats[index].alias = self.made_up_name();
            for resting in 0..self.seats[index].resting.len() {
                self.seats[index].resting[resting].alias = self.made_up_name();
            }
        }
    }

    pub(super) fn rename(&mut self, id: MemberId, pupil: u32, name: Label) -> Result<(), Refusal> {
        self.check_name((id, pupil), &name)?;
        let seat = self.seats.iter_mut().find(|seat| seat.id == id).ok_or(Refusal::NotFound)?;
        seat.for_each_pupil(|it| {
            if it.pupil == pupil {
                it.typed.get_or_insert(it.nickname.clone());
                (it.nickname, it.alias) = (name.clone(), None);
            }
        });
        Ok(())
    }

    /// What they have played stays, for the report or for the friend.
    pub fn leave(&mut self, id: MemberId, now_ms: u64) {
        if !self.is_open() {
            return;
        } else if self.host == Some(id) && self.settings.has_report() {
            return self.close(now_ms);
        }
        self.give_up_race(id, now_ms);
        self.set_presence(id, None, Presence::In, Presence::Left);
        self.seats.retain(|it| it.presence != Presence::Left || it.pupils().any(Seat::has_played));
        self.live_run().end_if_all_are_done(now_ms);
        self.pass_to_friend();
    }

    /// A room between friends lasts while either is in it.
    fn pass_to_friend(&mut self) {
        if !self.settings.has_report() && self.host.is_none_or(|host| self.seat(host).is_none()) {
            self.host = self.seats.iter().find(|seat| seat.is_in()).map(|seat| seat.id);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, pupil: u32) {
        if self.host != Some(id) {
            self.set_presence(id, Some(pupil), Presence::In, Presence::Removed);
        }
        // Or whoever holds the device would play on under another's name.
        if self.seat(id).is_none() {
            self.set_presence(id, None, Presence::In, Presence::Left);
        }
    }

    pub(super) fn readmit(&mut self, id: MemberId, pupil: u32) -> Result<(), Refusal> {
        if self.seats.iter().filter(|seat| seat.is_in() && seat.id != id).count() >= MAX_MEMBERS {
            return Err(Refusal::Full);
        }
        self.set_presence(id, Some(pupil), Presence::Removed, Presence::In);
        let index = self.seats.iter().position(|seat| seat.id == id && !seat.is_in());
        let resting = |at: usize| self.seats[at].resting.iter().find(|it| it.is_in()).cloned();
        if let Some((index, pupil)) = index.zip(index.and_then(resting)) {
            self.hand_over(index, pupil);
        }
        Ok(())
    }

    /// Of one pupil, or else of all at the device.
    fn set_presence(&mut self, id: MemberId, pupil: Option<u32>, from: Presence, to: Presence) {
        for seat in self.seats.iter_mut().filter(|seat| seat.id == id) {
            seat.for_each_pupil(|it| {
                if it.presence == from && pupil.is_none_or(|pupil| pupil == it.pupil) {
                    it.presence = to;
                }
            });
        }
    }

    /// Takes a player out, with all that it has of them. A host takes the room and its report along.
    pub(super) fn forget(&mut self, id: MemberId, now_ms: u64) {
        self.host.take_if(|host| *host == id);
        self.seats.retain(|seat| seat.id != id);
        self.live_run().end_if_all_are_done(now_ms);
        self.pass_to_friend();
    }

    /// Seats the players of the game before, under their names, in a new room that nobody has joined.
    /// A class also keeps its code, so that a link or a code on the board still works.
    pub fn follow(&mut self, earlier: &Self, by: MemberId) -> Result<(), Refusal> {
        let goes_on = earlier.is_open()
            && match (earlier.settings.pace, self.settings.pace) {
                (Pace::Live, Pace::Live | Pace::Homework { .. }) => earlier.host == Some(by),
                (Pace::Friends { .. }, Pace::Friends { .. }) => {
                    earlier.seat(by).is_some() && earlier.awaited_by(by).is_none()
                }
                _ => false,
            };
        goes_on.then_some(()).ok_or(Refusal::Stale)?;
        let is_class = self.settings.has_report();
        // Its host chooses anew whether to play.
        let is_carried =
            |seat: &&Seat| !is_class || (seat.presence != Presence::Left && seat.id != by);
        let carry_pupil = |it: &Seat| Seat {
            pupil: it.pupil,
            typed: it.typed.clone(),
            alias: it.alias.clone(),
            presence: if is_class { it.presence } else { Presence::In },
            ..self.seat_for(it.id, it.nickname.clone())
        };
        let carry = |it: &Seat| Seat {
            resting: it.resting.iter().map(carry_pupil).collect(),
            ..carry_pupil(it)
        };
        self.seats = earlier.seats.iter().filter(is_carried).map(carry).collect();
        if is_class {
            (self.code, self.is_locked) = (earlier.code.clone(), earlier.is_locked);
        }
        if self.settings.made_up_names != earlier.settings.made_up_names {
            self.make_up_all_names();
        }
        Ok(())
    }

    /// The host's own seat, which no lock refuses.
    pub fn seat_host(&mut self, nickname: Label) -> Result<(), Refusal> {
        let (host, is_locked) = (self.host.ok_or(Refusal::NotFound)?, self.is_locked);
        self.is_locked = false;
        let joined = self.join(host, nickname);
        self.is_locked = is_locked;
        joined
    }

    /// The player has gone on to the room that [follows](Self::follow) this one. A friend stays until
    /// they have seen the result.
    pub fn give_way(&mut self, to: PartyId, by: MemberId, now_ms: u64) {
        self.next = Some(to).filter(|_| !self.is_live());
        self.leave(by, now_ms);
    }

    pub fn next(&self) -> Option<PartyId> {
        self.next
    }

    /// Whether the player has played all of it at their own pace, and nothing would end if they left.
    pub fn is_done_by(&self, id: MemberId) -> bool {
        let is_done = |it: &Seat| it.clock.as_ref().is_some_and(|it| it.stage == Stage::Podium);
        self.seat(id).is_some_and(|seat| seat.pupils().all(is_done))
    }

    /// Whether it is this host's, and is homework or has been played.
    pub fn keeps_work_for(&self, host: MemberId) -> bool {
        let has_work = !self.is_live() || self.reported().any(Seat::has_played);
        self.host == Some(host) && self.settings.has_report() && has_work
    }

    /// Everybody whom the report names.
    pub(super) fn reported(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().flat_map(Seat::pupils).filter(|it| it.presence != Presence::Removed)
    }
}
