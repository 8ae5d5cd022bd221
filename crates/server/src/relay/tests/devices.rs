use mikla_core::{
    Seed,
    lingo::Length,
    online::{
        Connection, DeviceIntent, DeviceNews, Happening, Intent, Linked, Refusal, Secret,
        referee::{CODE_LIFE_MS, MAX_DEVICES, PAGE_BYTES},
        wire::{Exchange, Page, Record},
    },
};

use super::{Engine, Hall, miss, wrong_word};

impl Hall {
    async fn ask(&mut self, guest: usize, intent: DeviceIntent) -> Option<DeviceNews> {
        self.take_heard(guest);
        self.intend(guest, Intent::Devices(intent)).await;
        self.take_heard(guest).into_iter().find_map(|happening| match happening {
            Happening::Devices(news) => Some(news),
            _ => None,
        })
    }

    async fn secret(&mut self, guest: usize, intent: DeviceIntent) -> Secret {
        self.ask(guest, intent).await;
        self.state(guest).secret.clone().unwrap().secret
    }

    async fn enter(&mut self, guest: usize, secret: &Secret) -> Result<(), Refusal> {
        match self.ask(guest, DeviceIntent::Link(secret.clone())).await {
            Some(DeviceNews::Linked) => Ok(()),
            Some(DeviceNews::Refused(code)) => Err(code),
            news => panic!("{news:?}"),
        }
    }

    async fn link(&mut self, guest: usize, to: usize) {
        let code = self.secret(to, DeviceIntent::LinkCode).await;
        self.enter(guest, &code).await.unwrap();
    }

    fn linked(&self, guest: usize) -> &Linked {
        self.state(guest).linked.as_ref().unwrap()
    }

    async fn sync(&mut self, guest: usize, after: u32, new: &[Record]) -> Result<Page, Refusal> {
        let (vault, records) = (self.linked(guest).vault, new.to_vec());
        let exchange = Exchange { vault, after, records, boards: format!("of {guest}") };
        match self.ask(guest, DeviceIntent::Sync(exchange)).await {
            Some(DeviceNews::Page(page)) => Ok(page),
            Some(DeviceNews::SyncRefused(code)) => Err(code),
            news => panic!("{news:?}"),
        }
    }

    async fn exists(&self, player: crate::store::PlayerId) -> bool {
        self.store.reader().await.unwrap().account(player).await.unwrap().is_some()
    }
}

fn records(ids: std::ops::Range<u64>) -> Vec<Record> {
    ids.map(|id| Record { id: Seed(id), body: format!("\"{id:ā>60}\"\0") }).collect()
}

on_each_engine! {
    a_code_works_once_within_ten_minutes_and_only_until_the_next,
    a_link_whose_answer_is_lost_still_succeeds,
    a_player_with_a_key_outlives_their_last_device,
    only_a_key_gets_past_the_limit_on_devices,
    an_unlinked_device_is_cut_off_at_once_and_its_code_with_it,
    two_devices_share_one_seat_and_have_a_run_each,
    records_come_in_pages_once_each_and_never_back_to_their_sender,
    deletion_takes_every_device_record_and_key,
}

async fn a_code_works_once_within_ten_minutes_and_only_until_the_next(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    let replaced = hall.secret(0, DeviceIntent::LinkCode).await;
    let late = hall.secret(0, DeviceIntent::LinkCode).await;
    assert_eq!(hall.enter(1, &replaced).await, Err(Refusal::UnknownCode));
    assert_eq!(hall.enter(0, &late).await, Err(Refusal::AlreadyLinked));
    hall.now_ms += CODE_LIFE_MS;
    hall.pass_seconds(2).await;
    assert_eq!(hall.enter(1, &late).await, Err(Refusal::UnknownCode));
    assert_eq!(hall.state(0).linked, None);

    let (code, former) = (hall.secret(0, DeviceIntent::LinkCode).await, hall.player(1));
    assert_eq!(hall.enter(1, &code).await, Ok(()));
    assert_eq!(hall.enter(2, &code).await, Err(Refusal::UnknownCode));
    assert_eq!(hall.state(1).profile, hall.state(0).profile);
    assert_eq!((hall.linked(0).devices.len(), &hall.state(0).secret), (2, &None));
    assert!(!hall.exists(former).await);
}

async fn a_link_whose_answer_is_lost_still_succeeds(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    let code = hall.secret(0, DeviceIntent::LinkCode).await;
    hall.send(1, Intent::Devices(DeviceIntent::Link(code)));
    hall.work().await;
    hall.set_reachable(1, false).await;
    hall.set_reachable(1, true).await;
    assert!(hall.take_heard(1).contains(&Happening::Devices(DeviceNews::Linked)));
    assert_eq!(hall.linked(1).vault, hall.linked(0).vault);
}

async fn a_player_with_a_key_outlives_their_last_device(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    let old = hall.secret(0, DeviceIntent::RecoveryKey).await;
    let key = hall.secret(0, DeviceIntent::RecoveryKey).await;
    hall.sync(0, 0, &records(0..3)).await.unwrap();
    let profile = hall.state(0).profile.clone();
    hall.link(0, 1).await;
    assert_eq!(hall.sync(0, 0, &[]).await.unwrap().total, 0);

    assert_eq!(hall.enter(2, &old).await, Err(Refusal::UnknownCode));
    assert_eq!(hall.enter(2, &key).await, Ok(()));
    assert_eq!(hall.state(2).profile, profile);
    assert_eq!(hall.sync(2, 0, &[]).await.unwrap().records, records(0..3));
}

async fn only_a_key_gets_past_the_limit_on_devices(engine: Engine) {
    let mut hall = Hall::with_guests(engine, MAX_DEVICES + 1).await;
    let key = hall.secret(0, DeviceIntent::RecoveryKey).await;
    for guest in 1..MAX_DEVICES {
        hall.link(guest, 0).await;
    }
    let refused = Some(DeviceNews::Refused(Refusal::TooManyDevices));
    assert_eq!(hall.ask(0, DeviceIntent::LinkCode).await, refused);
    hall.set_reachable(5, false).await;
    assert_eq!(hall.enter(MAX_DEVICES, &key).await, Ok(()));
    assert_eq!(hall.linked(0).devices.iter().filter(|device| device.online).count(), MAX_DEVICES);
    assert_eq!(hall.linked(0).devices.len(), MAX_DEVICES);
}

async fn an_unlinked_device_is_cut_off_at_once_and_its_code_with_it(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    hall.link(1, 0).await;
    let [first, second] = [0, 1].map(|place| hall.linked(0).devices[place].id);
    hall.ask(2, DeviceIntent::Unlink(second)).await;
    assert_eq!(hall.linked(0).devices.len(), 2);

    let code = hall.secret(1, DeviceIntent::LinkCode).await;
    hall.ask(0, DeviceIntent::Unlink(second)).await;
    assert_eq!(hall.state(1).connection, Connection::Retrying(Some(Refusal::UnknownToken)));
    assert_eq!((&hall.state(1).linked, hall.linked(0).devices.len()), (&None, 1));
    assert_eq!(hall.enter(2, &code).await, Err(Refusal::UnknownCode));
    let refused = Some(DeviceNews::Refused(Refusal::LastDevice));
    assert_eq!(hall.ask(0, DeviceIntent::Unlink(first)).await, refused);
}

async fn two_devices_share_one_seat_and_have_a_run_each(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 4).await;
    let [a, b] = hall.start_match().await;
    let code = hall.secret(3, DeviceIntent::LinkCode).await;
    assert_eq!(hall.enter(a, &code).await, Err(Refusal::AlreadyPlaying));
    hall.link(2, a).await;
    hall.send(a, miss(&hall, a));
    hall.send(2, miss(&hall, 2));
    hall.settle().await;
    assert_eq!([a, b, 2].map(|guest| hall.game(guest).turn), [1; 3]);

    hall.intend(2, Intent::StartRun(Length::Five)).await;
    assert_eq!(hall.state(a).run, None);
    hall.intend(a, Intent::StartRun(Length::Seven)).await;
    hall.intend(2, Intent::GuessInRun(wrong_word(Length::Five))).await;
    hall.reopen(a).await;
    let runs = [a, 2].map(|guest| hall.state(guest).run.clone().unwrap());
    assert_eq!(
        runs.map(|run| (run.length, run.rows.len())),
        [(Length::Seven, 0), (Length::Five, 1)]
    );

    for (guest, away) in [(a, false), (2, true)] {
        hall.set_reachable(guest, false).await;
        assert_eq!(hall.game(b).opponent.away_until_ms.is_some(), away);
    }
}

async fn records_come_in_pages_once_each_and_never_back_to_their_sender(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    hall.link(1, 0).await;
    let (all, mut after) = (records(0..1000), 0);
    for some in all.chunks(250) {
        let page = hall.sync(0, after, &[some, &some[..9], &all[..9]].concat()).await.unwrap();
        assert_eq!((page.records.len(), page.reached), (0, after + 250));
        after = page.reached;
    }
    assert!(hall.take_heard(1).contains(&Happening::Devices(DeviceNews::VaultChanged)));

    let mut fetched = Vec::new();
    while fetched.len() < all.len() {
        let page = hall.sync(1, fetched.len() as u32, &[]).await.unwrap();
        assert!((1..=PAGE_BYTES).contains(&page.records.iter().map(Record::bytes).sum()));
        fetched.extend(page.records);
        assert_eq!((page.reached as usize, page.boards), (fetched.len(), vec!["of 0".into()]));
    }
    assert_eq!(fetched, all);

    assert_eq!(hall.sync(0, 0, &records(1000..1350)).await, Err(Refusal::TooLarge));
    assert_eq!(hall.sync(0, u32::MAX, &[]).await.unwrap().reached, 1000);
}

async fn deletion_takes_every_device_record_and_key(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    hall.link(1, 0).await;
    let key = hall.secret(0, DeviceIntent::RecoveryKey).await;
    hall.sync(1, 0, &records(0..3)).await.unwrap();
    let player = hall.player(0);
    hall.delete(0).await;
    assert_eq!([&hall.state(0).linked, &hall.state(1).linked], [&None; 2]);
    assert_eq!(hall.enter(2, &key).await, Err(Refusal::UnknownCode));
    let mut db = hall.store.reader().await.unwrap();
    assert_eq!(db.new_among(player, records(0..3)).await.unwrap().len(), 3);
}
