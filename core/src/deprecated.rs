//! The names of earlier releases. Each module here is re-exported where its items used to be.
//!
//! An enum is renamed with `use`, since its variants cannot be imported through a type alias.
//! The compiler gives no warning for those.

pub mod app {
    use crate::{app::Screen, save::Route};

    #[deprecated = "renamed to `Route`"]
    pub use crate::save::route::Route as Place;

    impl Screen {
        #[deprecated = "renamed to `route`"]
        pub fn place(&self) -> Route {
            self.route()
        }
    }
}

pub mod account {
    #[deprecated = "renamed to `SyncedGames`"]
    pub type Arrival = crate::features::account::SyncedGames;

    #[deprecated = "renamed to `TransportReport`"]
    pub type Heard = crate::features::account::TransportReport;
}

pub mod achievements {
    #[deprecated = "renamed to `Progress`"]
    pub type Standing = crate::features::achievements::Progress;
}

pub mod bubble {
    #[deprecated = "renamed to `Card`"]
    pub type Glance = crate::features::bubble::Card;
}

pub mod devices {
    #[deprecated = "renamed to `SyncStatus`"]
    pub use crate::features::account::devices::SyncStatus as Standing;
}

pub mod lingo {
    #[deprecated = "renamed to `Card`"]
    pub type Glance = crate::features::lingo::Card;
}

pub mod numble {
    #[deprecated = "renamed to `DayStatus`"]
    pub use crate::features::numble::DayStatus as Standing;

    #[deprecated = "renamed to `DailyCard`"]
    pub type Glance = crate::features::numble::DailyCard;
}

pub mod transfer {
    #[deprecated = "renamed to `PlayerData`"]
    pub type Holdings = crate::features::transfer::PlayerData;
}

pub mod texts {
    #[deprecated = "renamed to `load_translations`"]
    pub fn bring_translations() {
        crate::texts::load_translations();
    }
}

#[expect(deprecated, reason = "`Intent` and `intend` refer to each other")]
pub mod online {
    #[deprecated = "renamed to `DeviceEvent`"]
    pub use crate::online::DeviceEvent as DeviceNews;
    #[deprecated = "renamed to `LeaderboardId`"]
    pub use crate::online::LeaderboardId as Board;
    #[deprecated = "renamed to `SessionEvent`"]
    pub use crate::online::SessionEvent as Happening;
    use crate::{
        online::{
            DeviceId, InviteCode, LeaderboardId, Move, Output, Platform, Secret, ServerAddress,
            Session, Token,
            wire::{Exchange, Request},
        },
        rules::{
            Seed,
            bubble::{Level, Tap},
            lingo::{Length, Word},
            numble::Dailies,
        },
    };

    #[deprecated = "use `wire::Request` and the methods of `Session`"]
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Intent {
        Connect { address: ServerAddress, token: Option<Token> },
        Disconnect,
        Retry,
        DeleteData { address: ServerAddress, token: Token },
        Probe(ServerAddress),
        Queue,
        Invite,
        Join(InviteCode),
        Cancel,
        Play(Move),
        StartRun(Length),
        GuessInRun(Word),
        NextWord,
        BubbleSeed(Level),
        BubbleStart(Seed),
        BubbleFinish { seed: Seed, taps: Vec<Tap> },
        ReportDailies(Dailies),
        Watch(Vec<LeaderboardId>),
        Devices(DeviceIntent),
    }

    #[deprecated = "use `wire::Request` and the methods of `Session`"]
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum DeviceIntent {
        LinkCode,
        RecoveryKey,
        HideSecret,
        Link(Secret),
        Unlink(DeviceId),
        Sync(Exchange),
    }

    impl Session {
        #[deprecated = "use `request`, `connect` and their like"]
        pub fn intend(&mut self, intent: Intent, now_ms: u64) -> Output {
            let platform = Platform::of_this_build();
            let request = match intent {
                Intent::Connect { address, token } => return self.connect(address, token, now_ms),
                Intent::Disconnect => return self.disconnect(),
                Intent::Retry => return self.retry(now_ms),
                Intent::DeleteData { address, token } => {
                    return self.delete_data(address, token, now_ms);
                }
                Intent::Probe(address) => return self.probe(&address),
                Intent::Watch(leaderboards) => return self.watch(&leaderboards),
                Intent::Queue => Request::Queue,
                Intent::Invite => Request::Invite,
                Intent::Join(code) => Request::Join(code),
                Intent::Cancel => Request::Cancel,
                Intent::Play(action) => self.state().play(action),
                Intent::StartRun(length) => Request::StartRun(length),
                Intent::GuessInRun(word) => self.state().guess_in_run(word),
                Intent::NextWord => Request::NextWord,
                Intent::BubbleSeed(level) => Request::BubbleSeed(level),
                Intent::BubbleStart(seed) => Request::BubbleStart(seed),
                Intent::BubbleFinish { seed, taps } => Request::BubbleFinish { seed, taps },
                Intent::ReportDailies(dailies) => Request::Dailies(dailies),
                Intent::Devices(intent) => match intent {
                    DeviceIntent::LinkCode => Request::LinkCode(platform),
                    DeviceIntent::RecoveryKey => Request::RecoveryKey(platform),
                    DeviceIntent::Link(secret) => Request::Link { secret, platform },
                    DeviceIntent::Unlink(device) => Request::Unlink(device),
                    DeviceIntent::Sync(exchange) => Request::Sync(exchange),
                    DeviceIntent::HideSecret => {
                        self.hide_secret();
                        return Output::default();
                    }
                },
            };
            self.request(request)
        }
    }
}
