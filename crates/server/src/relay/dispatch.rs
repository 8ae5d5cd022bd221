//! Routes each job to the code that runs it.

use std::collections::BTreeMap;

use mikla_core::online::{
    DeviceId, Move, Refusal, Removal,
    referee::Solo,
    wire::{Request, ServerMessage},
};

use super::{
    batch::{AfterCommit, Batch, RequestError, RequestResult},
    clients::Client,
    isolation::isolated,
    jobs::{Job, Responder},
    lobby::known,
};
use crate::limits::Counted;

impl Batch<'_> {
    pub async fn run_jobs(&mut self, jobs: &[Job]) -> sqlx::Result<()> {
        // New sockets go first, so that the runs which are read ahead for them are still current.
        let mut jobs = Vec::from_iter(jobs);
        jobs.sort_by_key(|job| job.new_socket().is_none());
        if !self.isolates_steps {
            return self.run_at_once(&jobs).await;
        }
        for job in jobs {
            let alone = [job];
            if !isolated!(self, self.run_at_once(&alone)) {
                self.answer_failed(job);
            }
        }
        Ok(())
    }

    async fn run_at_once(&mut self, jobs: &[&Job]) -> sqlx::Result<()> {
        let (mut players, mut accounts) = (Vec::new(), Vec::new());
        let (mut connecting, mut devices) = (Vec::new(), Vec::new());
        for &job in jobs {
            match *job {
                Job::Ask { player, request: Request::Play { ref action, .. }, .. } => {
                    players.push(player);
                    // Few guesses end a match, and only an end or a start needs the accounts.
                    if matches!(action, Move::Resign | Move::Rematch) {
                        accounts.push(player);
                    }
                }
                Job::Ask { request: Request::Together(_), .. } => {}
                Job::Ask { player, .. }
                | Job::Connect { player, .. }
                | Job::Disconnect { player, .. }
                | Job::Delete { player, .. } => {
                    players.push(player);
                    accounts.push(player);
                }
                Job::Register { .. } | Job::Check { .. } | Job::Pushed { .. } | Job::Stop => {}
            }
            if let Job::Connect { player, device, .. } = *job {
                connecting.push(player);
                devices.push(device);
            }
        }
        self.prefetch(&players, &accounts).await?;
        self.db.postpone_expiry(&connecting, self.now_ms).await?;
        let runs = self.db.runs_on(&devices).await?;
        for job in jobs {
            self.run_job(job, &runs).await?;
        }
        Ok(())
    }

    fn answer_failed(&mut self, job: &Job) {
        let code = Refusal::Unavailable;
        match job {
            Job::Register { done, .. } | Job::Delete { done, .. } | Job::Check { done } => {
                self.respond(done, Err(code));
            }
            Job::Connect { outbox, .. } => self.close_with(outbox.clone(), code),
            Job::Disconnect { player, outbox } => {
                if let Some(client) = self.clients.with_outbox(*player, outbox) {
                    self.clients.remove(client.player, client.device);
                }
            }
            Job::Ask { outbox, id, .. } => self.refuse(outbox.clone(), Some(*id), code),
            Job::Pushed { .. } | Job::Stop => {}
        }
    }

    fn respond(&mut self, done: &Responder, result: Result<(), Refusal>) {
        self.after_commit.push(AfterCommit::Done(done.clone(), result));
    }

    async fn run_job(&mut self, job: &Job, runs: &BTreeMap<DeviceId, Solo>) -> sqlx::Result<()> {
        match *job {
            Job::Register { ref newcomer, ref done } => match self.register(newcomer).await {
                Ok(()) => self.respond(done, Ok(())),
                Err(RequestError::Refused(code)) => self.respond(done, Err(code)),
                Err(RequestError::Store(error)) => return Err(error),
            },
            Job::Delete { player, ref done } => {
                self.delete(player, Removal::Deleted).await?;
                self.respond(done, Ok(()));
            }
            Job::Check { ref done } => self.respond(done, Ok(())),
            Job::Connect { player, device, ref outbox } => {
                let run = runs.get(&device).and_then(Solo::view);
                self.connect(Client { player, device, outbox: outbox.clone() }, run).await?;
            }
            // A socket that was replaced or dropped is ignored.
            Job::Disconnect { player, ref outbox } => {
                if let Some(client) = self.clients.with_outbox(player, outbox) {
                    self.disconnect(player, client.device).await?;
                }
            }
            Job::Ask { player, ref outbox, id, ref request, counted, read_at } => {
                let Some(client) = self.clients.with_outbox(player, outbox) else { return Ok(()) };
                let is_guess = matches!(request, Request::Play { action: Move::Guess(_), .. });
                match self.run_request(&client, id, request.clone(), counted).await {
                    Ok(()) => {
                        self.reply(&client, ServerMessage::Done { id });
                        self.after_commit
                            .extend(is_guess.then_some(AfterCommit::TimeGuess { read_at }));
                    }
                    Err(RequestError::Refused(code)) => self.refuse(outbox.clone(), Some(id), code),
                    Err(RequestError::Store(error)) => return Err(error),
                }
                // The request has taken its device from this player.
                if self.clients.with_outbox(player, &client.outbox).is_none() {
                    self.after_commit.push(AfterCommit::Close(client.outbox));
                }
            }
            Job::Pushed { push, ref url, outcome } => self.finish_push(push, url, outcome).await?,
            // The other nodes need not wait for the lease to run out.
            Job::Stop => self.db.end_lease(self.cluster.this).await?,
        }
        Ok(())
    }

    async fn run_request(
        &mut self,
        client: &Client,
        id: u32,
        request: Request,
        counted: Option<Counted>,
    ) -> RequestResult {
        let (player, counted) = (client.player, counted.ok_or(Refusal::TooManyRequests));
        match request {
            Request::Queue(language) => self.queue(player, known(language)?).await,
            Request::Invite { id, language, waits, nickname } => {
                self.invite(client, id, known(language)?, waits, nickname).await
            }
            Request::Join { code, nickname, today } => {
                self.join(client, &code, counted?, nickname, today).await
            }
            Request::Together(request) => self.run_together_request(client, request).await,
            // If a match was made first, it stands: the player has been sent it, and can decline.
            Request::Cancel => Ok(self.leave_lobby(player).await?),
            Request::Play { game, turn, action } => self.play(player, game, turn, action).await,
            Request::StartRun { length, language } => {
                self.start_run(client, id, length, known(language)?).await
            }
            Request::GiveUp { turn } => self.give_up_word(client, turn).await,
            Request::NextWord => self.next_word(client).await,
            Request::GuessInRun { turn, word } => self.guess_in_run(client, turn, word).await,
            Request::BubbleSeed(level) => self.issue_ticket(client, id, level).await,
            Request::BubbleFinish { seed, taps } => self.finish_round(client, seed, &taps).await,
            Request::Dailies(results) => self.report_dailies(player, &results).await,
            Request::LinkCode(platform) => self.issue_code(client, platform).await,
            Request::RecoveryKey(platform) => self.issue_key(client, platform).await,
            Request::Link { secret, platform } => {
                self.link(client, &secret, counted?, platform).await
            }
            Request::Rename(name) => self.rename(player, name).await,
            Request::Describe(browser) => self.describe_browser(client, browser).await,
            Request::Unlink(device) => self.unlink(player, device).await,
            Request::Push(request) => self.run_push_request(client, request).await,
            Request::Sync(exchange) => self.sync(client, id, exchange).await,
        }
    }
}
