// These macros panic on a full disk or a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use mikla_server::{
    Admin, Config, Server, backup_database, copy_database, restore_database, serve_for_app,
};

// A move is mostly small allocations: the system's allocator took a sixth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Mikla's server: ranked Lingo, live leaderboards and sync.
#[derive(Parser)]
#[command(name = "mikla-server", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    config: Config,
}

#[derive(clap::Subcommand)]
enum Task {
    /// See counts, and manage leaderboards and players; servers may be running
    Admin {
        #[command(subcommand)]
        command: Admin,
        #[command(flatten)]
        database: Database,
    },
    /// Copy a SQLite database, whose server is stopped, into a new PostgreSQL one
    Copy {
        /// sqlite://PATH
        from: String,
        /// postgres://…
        #[arg(env = "MIKLA_DATABASE", hide_env_values = true)]
        to: String,
    },
    /// Write the database to a new file and check it; servers may be running
    Backup {
        file: PathBuf,
        #[command(flatten)]
        database: Database,
    },
    /// Check a backup and make it the database; no server may be running
    Restore {
        file: PathBuf,
        #[command(flatten)]
        database: Database,
        /// Set an existing SQLite database aside, under a new name
        #[arg(long)]
        replace: bool,
        /// The database whose deletions, unlinkings and bans are to stand [default: the one set aside]
        #[arg(long, env = "MIKLA_FORMER_DATABASE", value_name = "URL", hide_env_values = true)]
        former: Option<String>,
    },
}

#[derive(clap::Args)]
struct Database {
    /// sqlite://PATH or postgres://…
    #[arg(long = "database", env = "MIKLA_DATABASE", hide_env_values = true)]
    #[arg(default_value = "sqlite://mikla.db", global = true)]
    url: String,
}

#[tokio::main]
async fn main() -> ExitCode {
    let Arguments { task, config } = Arguments::parse();
    // It would report a line that it could not write with `eprintln!`.
    let log = tracing_subscriber::fmt().log_internal_errors(false);
    log.json().flatten_event(true).with_writer(io::stderr).init();
    match run(task, config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(task: Option<Task>, config: Config) -> Result<(), Box<dyn Error>> {
    let report = match task {
        None => return serve(config).await,
        Some(Task::Admin { command, database }) => command.run(&database.url).await?,
        Some(Task::Copy { from, to }) => {
            format!("copied {} players\n", copy_database(&from, &to).await?)
        }
        Some(Task::Backup { file, database }) => {
            let players = backup_database(&database.url, &file).await?;
            format!("backed up {players} players to {}\n", file.display())
        }
        Some(Task::Restore { file, database, replace, former }) => {
            restore_database(&file, &database.url, replace, former.as_deref()).await?.to_string()
        }
    };
    Ok(io::stdout().write_all(report.as_bytes())?)
}

async fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    // Each player is an open file.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    if config.is_hosted() {
        return Ok(serve_for_app(config).await?);
    }
    let stop = stop_signal()?;
    let server = Server::start(config).await?;
    if let Err(error) = writeln!(io::stdout(), "listening on {}", server.url()) {
        tracing::warn!(%error, "cannot write to standard output");
    }
    stop.await;
    server.stop().await;
    Ok(())
}

/// The handlers are in place when this returns, before anyone is told the address.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
