//! Linking and syncing, as single steps of a test.

use mikla_core::{
    Seed,
    online::{
        DeviceEvent, Linked, Platform, Refusal, Secret, SessionEvent,
        wire::{Exchange, Page, Piece, Record, Request},
    },
};

use super::simulation::Simulation;

impl Simulation {
    pub async fn ask(&mut self, user: usize, request: Request) -> Option<DeviceEvent> {
        self.take_events(user);
        self.request(user, request).await;
        self.take_events(user).into_iter().find_map(|event| match event {
            SessionEvent::Devices(event) => Some(event),
            _ => None,
        })
    }

    pub async fn secret(&mut self, user: usize, request: Request) -> Secret {
        self.ask(user, request).await;
        self.state(user).secrets[0].secret.clone()
    }

    pub async fn enter(&mut self, user: usize, secret: &Secret) -> Result<(), Refusal> {
        match self
            .ask(user, Request::Link { secret: secret.clone(), platform: Platform::Linux })
            .await
        {
            Some(DeviceEvent::Linked) => Ok(()),
            Some(DeviceEvent::Refused(code)) => Err(code),
            event => panic!("{event:?}"),
        }
    }

    pub async fn link(&mut self, user: usize, to: usize) {
        let code = self.secret(to, Request::LinkCode(Platform::Linux)).await;
        self.enter(user, &code).await.unwrap();
    }

    pub fn linked(&self, user: usize) -> &Linked {
        self.state(user).linked.as_ref().unwrap()
    }

    pub async fn sync(&mut self, user: usize, after: u32, new: &[Record]) -> Result<Page, Refusal> {
        self.exchange(user, after, new.to_vec(), None).await
    }

    pub async fn exchange(
        &mut self,
        user: usize,
        after: u32,
        records: Vec<Record>,
        piece: Option<Piece>,
    ) -> Result<Page, Refusal> {
        let vault = self.linked(user).vault;
        let exchange = Exchange { vault, after, records, piece, boards: format!("of {user}") };
        match self.ask(user, Request::Sync(exchange)).await {
            Some(DeviceEvent::Page(page)) => Ok(page),
            Some(DeviceEvent::SyncRefused(code)) => Err(code),
            event => panic!("{event:?}"),
        }
    }

    pub async fn exists(&self, player: crate::store::PlayerId) -> bool {
        self.store.reader().await.unwrap().account(player).await.unwrap().is_some()
    }
}

pub fn records(ids: std::ops::Range<u64>) -> Vec<Record> {
    ids.map(|id| Record { id: Seed(id), body: format!("\"{id:ā>60}\"\0") }).collect()
}
