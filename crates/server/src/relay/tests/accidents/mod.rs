//! Whole apps against a real relay and real databases, through months of seeded accidents.

mod dailies;
mod device;
mod host;

use std::collections::BTreeSet;

use mikla_core::{
    app::{
        Event,
        online::{self, Status, devices},
    },
    online::{LeaderboardId, Standings, Token},
    puzzle::Ruleset,
};

use self::{device::Device, host::Host};
use super::simulation::{DAY_MS, EPOCH_MS};

const DEVICES: usize = 4;
const STEPS: u32 = 90;

struct World {
    host: Host,
    devices: Vec<Device>,
    now_ms: u64,
    random: u64,
    /// What has happened, for the message of a failure.
    story: Vec<String>,
}

impl World {
    async fn new(seed: u64) -> Self {
        let devices = Vec::from_iter((0..DEVICES as u64).map(|n| Device::new(seed << 8 | n)));
        let (host, story) = (Host::new().await, vec![format!("seed {seed}")]);
        let mut world = Self { host, devices, now_ms: EPOCH_MS, random: seed, story };
        for device in 0..DEVICES {
            world.press(device, online::Event::Agree).await;
        }
        world.link(1, 0).await;
        world.link(2, 0).await;
        world.host.back_up().await;
        world
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random >> 33) as usize % limit
    }

    /// Lets time pass, a second at a time at first, with all that the network carries meanwhile.
    async fn pass(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now_ms += 1_000;
            self.devices.iter_mut().for_each(|device| device.send(Event::Tick, self.now_ms));
            self.host.serve(&mut self.devices, self.now_ms).await;
        }
    }

    async fn press(&mut self, device: usize, event: online::Event) {
        let is_agreement = matches!(event, online::Event::Agree | online::Event::StartAfresh);
        self.devices[device].may_register |= is_agreement;
        self.devices[device].send(Event::Online(event), self.now_ms);
        self.pass(1).await;
    }

    async fn link(&mut self, device: usize, to: usize) {
        self.press(to, online::Event::Devices(devices::Event::ShowCode)).await;
        if let Some(shown) = self.devices[to].online().devices.secrets.first().cloned() {
            let link = devices::Event::Link(shown.secret.to_string());
            self.devices[device].may_register |= !self.devices[device].online().is_registered;
            self.press(device, online::Event::Devices(link)).await;
        }
    }

    async fn step(&mut self) {
        let (device, other, choice) = (self.below(DEVICES), self.below(DEVICES), self.below(40));
        let what = match choice {
            0..12 => {
                let wins = self.below(3) > 0;
                // No two games end in the same millisecond.
                self.now_ms += 1;
                self.devices[device].play(wins, self.now_ms);
                "plays"
            }
            12..16 => {
                self.now_ms += DAY_MS;
                "a day passes"
            }
            16..21 => {
                self.devices[device].is_reachable ^= true;
                "the network comes or goes"
            }
            21..23 => {
                self.devices[device].relaunch(self.now_ms);
                "is killed and launched"
            }
            23..26 => {
                self.link(device, other).await;
                "links"
            }
            26 => {
                let linked = self.devices[device].online().devices.linked.clone();
                if let Some(listed) = linked.and_then(|linked| linked.devices.get(other).cloned()) {
                    let unlink = devices::Event::Unlink(listed.id);
                    self.press(device, online::Event::Devices(unlink)).await;
                }
                "unlinks"
            }
            27 => {
                self.press(device, online::Event::DeleteData).await;
                "deletes"
            }
            28..30 => {
                self.host.back_up().await;
                "backup"
            }
            30..33 => {
                let backup = self.below(self.host.backups());
                self.host.restore(backup).await;
                "restore"
            }
            33..35 => {
                self.host.use_wrong_folder(true).await;
                self.pass(7).await;
                if self.below(2) == 0 {
                    self.press(device, online::Event::StartAfresh).await;
                }
                self.host.use_wrong_folder(false).await;
                "wrong folder"
            }
            35 => {
                self.devices[device].loses_next_answer = true;
                "will lose an answer"
            }
            _ => {
                let event = match self.devices[device].online().status {
                    Status::NotAgreed => online::Event::Agree,
                    _ => online::Event::StartAfresh,
                };
                self.press(device, event).await;
                "answers a question"
            }
        };
        self.story.push(format!("{device} ({other}): {what}"));
        let seconds = self.below(4) as u64;
        self.pass(seconds).await;
    }

    async fn settle(&mut self) {
        self.devices.iter_mut().for_each(|device| device.is_reachable = true);
        // Longer than a deletion waits between its attempts.
        self.now_ms += 400_000;
        self.pass(40).await;
    }

    async fn check(&mut self) {
        let story = self.story.join("\n");
        let today = self.devices[0].today(self.now_ms);
        for (n, device) in self.devices.iter().enumerate() {
            let (held, ids) = (device.tokens(), device.result_ids());
            assert!(device.played.is_subset(&ids), "{story}\ndevice {n} has lost a game");
            assert!(!device.registered_unasked, "{story}\ndevice {n} registered unasked");
            for Token(token) in &device.issued {
                let is_accounted_for = held.contains(token) || self.host.removed.contains(token);
                assert!(is_accounted_for, "{story}\ndevice {n} has dropped a token");
            }

            let Some(player) = self.host.player_of(&held).await else { continue };
            let online = device.online();
            if !online.status.is_agreed() {
                continue;
            }
            assert_eq!(online.status, Status::Online, "{story}\ndevice {n} is not its player");
            if online.devices.standing.is_none() {
                continue;
            }
            let vault: BTreeSet<_> = self.host.record_ids(player).await;
            assert_eq!(ids, vault, "{story}\ndevice {n} differs from its vault");
            let games = vault.len() as u32;
            assert_eq!(online.devices.standing, Some(devices::SyncStatus::InStep { games }));

            let (dailies, standings) = (device.dailies(), |id| self.host.standings(id, player));
            let streak = match standings(LeaderboardId::Streak).await {
                Standings::Table { own, .. } => own.map_or(0, |own| own.score as u32),
                other => panic!("{other:?}"),
            };
            let best_streak = dailies.statistics(Ruleset::DAILY_EQUATION, Some(today)).best_streak;
            assert_eq!(streak, best_streak, "{story}\nthe streak of device {n}");
            let bar = match standings(LeaderboardId::Daily(today)).await {
                Standings::Histogram { own, .. } => Some(own),
                _ => None,
            };
            assert_eq!(bar, dailies.score(today).map(Standings::bar_of), "{story}\ndevice {n}");
        }
    }
}

#[tokio::test]
async fn no_game_and_no_player_is_lost_that_was_not_deleted_on_purpose() {
    for seed in 0..8 {
        let mut world = World::new(seed).await;
        for step in 1..=STEPS {
            world.step().await;
            if step % 30 == 0 {
                world.settle().await;
                world.check().await;
            }
        }
    }
}

#[tokio::test]
async fn two_devices_with_as_many_games_as_a_restored_vault_exchange_them() {
    let mut world = World::new(0).await;
    world.devices[1..].iter_mut().for_each(|device| device.is_reachable = false);
    world.devices[0].play(true, world.now_ms);
    world.pass(3).await;
    world.devices[0].is_reachable = false;
    world.host.restore(0).await;
    world.devices[1].is_reachable = true;
    world.devices[1].play(false, world.now_ms);
    world.pass(10).await;
    world.settle().await;
    world.check().await;
    assert!(world.devices[..3].iter().all(|device| device.result_ids().len() == 2));
}
