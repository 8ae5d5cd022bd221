//! Serving for the app that started this process. The app reads its output and holds its input open,
//! so the server ends with the app, however that ends.

use std::{
    io::{self, ErrorKind, Write},
    thread,
    time::Duration,
};

use mikla_core::online::{DatabaseId, HostedStatus};
use tokio::{sync::oneshot, time::sleep};

use crate::{config::Config, error::StartError, server::Server, store::Store};

const PAUSE: Duration = Duration::from_millis(250);
/// The server of the app's last launch may still be closing the database.
const ATTEMPTS: u32 = 20;

pub async fn serve_for_app(config: Config) -> Result<(), StartError> {
    let (close, closed) = oneshot::channel::<()>();
    thread::spawn(move || (io::copy(&mut io::stdin(), &mut io::sink()), close));
    let server = start(config).await.inspect_err(|error| {
        // Windows refuses a port that it has reserved.
        let kinds = [ErrorKind::AddrInUse, ErrorKind::PermissionDenied];
        if matches!(error, StartError::Listen(_, why) if kinds.contains(&why.kind())) {
            print(&HostedStatus::PortInUse);
        }
    })?;
    print(&HostedStatus::Serving(DatabaseId(server.store().id().into())));
    tokio::select! {
        _ = closed => {}
        () = print_players(server.store()) => {}
    }
    server.stop().await;
    Ok(())
}

async fn start(config: Config) -> Result<Server, StartError> {
    for _ in 1..ATTEMPTS {
        match Server::start(config.clone()).await {
            Err(StartError::InUse(_)) => sleep(PAUSE).await,
            started => return started,
        }
    }
    Server::start(config).await
}

async fn print_players(store: &Store) {
    let mut printed = Vec::new();
    loop {
        sleep(PAUSE).await;
        match async { store.reader().await?.names_online().await }.await {
            Ok(names) if names == printed => {}
            Ok(names) => {
                printed = names.clone();
                print(&HostedStatus::Players(names));
            }
            Err(error) => tracing::warn!(%error, "cannot list the players"),
        }
    }
}

fn print(status: &HostedStatus) {
    // With the app gone there is nobody to tell, and the input has closed too.
    writeln!(io::stdout(), "{}", serde_json::json!(status)).ok();
}
