//! What can go wrong with a cluster, made to happen under load.

use std::{
    path::{Path, PathBuf},
    thread,
};

use crate::{
    generator::{LoadGenerator, Pace},
    http::Http,
    node::Node,
    postgres::Postgres,
    wait::until,
};

const LISTENERS: &str = "FROM pg_stat_activity WHERE application_name = 'mikla wake-ups'";
pub const WRITE_LOCK: u64 = 469_920_083_041;
const WRITE_LOCKS: &str =
    "FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory'";

/// Two nodes on one PostgreSQL, under load. Each fault returns when play is back to normal.
pub struct Cluster {
    pub load: LoadGenerator,
    pub nodes: Vec<Node>,
    pub postgres: Postgres,
    program: PathBuf,
    players: usize,
}

impl Cluster {
    /// The nodes start together, on an empty database.
    pub fn start(program: &Path, players: usize, pace: Pace) -> Self {
        let postgres = Postgres::start();
        let url = postgres.url();
        let nodes = thread::scope(|scope| {
            let starting = [(); 2].map(|()| scope.spawn(|| Node::start(program, &url, &[])));
            Vec::from(starting.map(|node| node.join().expect("the node starts")))
        });
        let tokens = Http::to(nodes[0].address).register(players);
        let load =
            LoadGenerator::start(nodes.iter().map(|node| node.address).collect(), tokens, pace);
        load.until_all_play();
        Self { load, nodes, postgres, program: program.into(), players }
    }

    /// SIGKILL for the older node, and a new one to replace it. The older has the more players.
    pub fn kill_a_node(&mut self) {
        let welcomes = self.load.counts().welcomes;
        drop(self.nodes.remove(0));
        self.nodes.push(Node::start(&self.program, &self.postgres.url(), &[]));
        self.load.set_nodes(self.nodes.iter().map(|node| node.address).collect());
        until("its players come back", || self.load.counts().welcomes > welcomes);
        self.until_normal();
    }

    /// Both at once, with nobody left to notice.
    pub fn kill_every_node(&mut self) {
        self.nodes.clear();
        until("nobody is online", || self.load.counts().online == 0);
        self.nodes = [(); 2].map(|()| Node::start(&self.program, &self.postgres.url(), &[])).into();
        self.load.set_nodes(self.nodes.iter().map(|node| node.address).collect());
        self.until_normal();
    }

    pub fn restart_postgres(&mut self, while_down: impl FnOnce()) {
        self.postgres.crash();
        until("nobody is online", || self.load.counts().online == 0);
        while_down();
        self.postgres.start_again();
        self.until_normal();
    }

    /// At the worst moment: while it holds the write lock. It wakes after the other has taken over.
    pub fn freeze_a_node(&mut self, while_frozen: impl FnOnce()) {
        let leases = || self.postgres.sql("SELECT count(*) FROM nodes");
        until("only these nodes have leases", || leases() == "2");
        self.freeze_with_the_lock();
        until("its lease has gone", || leases() == "1");
        // As a balancer does when a health check fails. The frozen node's port still takes connections.
        self.load.set_nodes(vec![self.nodes[1].address]);
        self.load.until_more_moves(1);
        while_frozen();
        self.nodes[0].signal("CONT");
        until("it has a new lease", || leases() == "2");
        self.load.set_nodes(self.nodes.iter().map(|node| node.address).collect());
        self.until_normal();
    }

    /// The node is stopped while it waits for the lock, so its session gets that and keeps it.
    fn freeze_with_the_lock(&self) {
        let postgres = &self.postgres;
        let count =
            |which: &str| postgres.sql(&format!("SELECT count(*) {WRITE_LOCKS} AND {which}"));
        thread::scope(|scope| {
            let hold = format!("SELECT pg_advisory_lock({WRITE_LOCK}); SELECT pg_sleep(90)");
            scope.spawn(move || postgres.try_sql(&hold));
            until("we hold the lock", || count("granted AND wait_event = 'PgSleep'") == "1");
            until("both nodes wait for the lock", || count("NOT granted") == "2");
            self.nodes[0].signal("STOP");
            postgres.sql(&format!("SELECT pg_terminate_backend(pid) {WRITE_LOCKS} AND granted"));
        });
        let stuck =
            "granted AND state = 'idle in transaction' AND state_change < now() - interval '0.2 s'";
        until("the frozen node holds the lock", || count(stuck) == "1");
    }

    pub fn cut_wakeups(&mut self) {
        let listening = || self.postgres.sql(&format!("SELECT count(*) {LISTENERS}")) == "2";
        until("both nodes listen", listening);
        let cut = format!("SELECT count(pg_terminate_backend(pid, 5000)) {LISTENERS}");
        assert_eq!(self.postgres.sql(&cut), "2");
        self.until_normal();
        until("both nodes listen again", listening);
    }

    pub fn reconnect_everyone(&mut self) {
        self.load.reconnect();
        self.until_normal();
    }

    fn until_normal(&self) {
        self.load.until_all_play();
        self.load.until_more_moves(self.players / 4);
    }

    /// Every fault that the players found, and any that the database shows as a whole.
    pub fn audit(self) -> Vec<String> {
        let mut findings = self.load.audit();
        for (fault, test) in [
            (
                "ratings do not sum to zero",
                "SELECT coalesce(sum(rating - 1000), 0) <> 0 FROM ratings",
            ),
            ("wins and losses differ", "SELECT coalesce(sum(wins - losses), 0) <> 0 FROM ratings"),
            (
                "a player is in two open matches",
                "SELECT count(*) <> count(DISTINCT player) FROM matches,
                 unnest(ARRAY[first_player, second_player]) AS player WHERE due_at IS NOT NULL",
            ),
            (
                "the leaderboard differs from the ratings",
                "SELECT count(*) > 0 FROM scores JOIN ratings USING (player) WHERE merit <> rating",
            ),
            (
                "the leaderboard's counts differ from its scores",
                "SELECT EXISTS (SELECT merit, count(*) FROM scores GROUP BY 1
                                EXCEPT SELECT merit, players FROM score_counts)",
            ),
        ] {
            findings.extend((self.postgres.sql(test) != "f").then(|| fault.to_owned()));
        }
        findings
    }
}
