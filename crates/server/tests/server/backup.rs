use std::fs;

use mikla_load::Postgres;

use crate::{
    formats::{POSTGRES_FORMATS, SQLITE_FORMATS, check_all_is_there, folder_with},
    process::{Process, run},
    raw::register,
};

#[track_caller]
fn check_refused(result: Result<String, String>, reason: &str) {
    assert!(result.as_ref().is_err_and(|log| log.contains(reason)), "{reason}: {result:?}");
}

#[tokio::test]
async fn a_running_server_is_backed_up_and_a_stopped_one_restored_with_nothing_overwritten() {
    let folder = folder_with(SQLITE_FORMATS[1]).await;
    let mut server = Process::start_in(folder, "127.0.0.1:0", &[]).await;
    let id = server.database_line()["id"].take();
    register(&server).await;
    let backup = ["backup", "monday.db"];
    assert_eq!(run(&server.folder, &backup).await.unwrap(), "backed up 3 players to monday.db\n");
    let bytes = fs::read(server.file("monday.db")).unwrap();
    register(&server).await;
    check_refused(run(&server.folder, &backup).await, "monday.db exists");
    let replace = ["restore", "monday.db", "--replace"];
    check_refused(run(&server.folder, &replace).await, "another mikla-server");

    // The kill leaves the fourth player in the write-ahead log.
    server.child.kill().await.unwrap();
    check_refused(run(&server.folder, &replace[..2]).await, "add --replace");
    let restored = run(&server.folder, &replace).await.unwrap();
    assert_eq!(
        restored,
        "restored 3 players\napplied again: 0 deletions, 0 unlinkings, 0 replaced keys, 0 bans\n\
         the former database is now mikla.db.replaced-1\n"
    );
    let former = ["backup", "former.db", "--database=sqlite://mikla.db.replaced-1"];
    assert!(run(&server.folder, &former).await.unwrap().contains("4 players"));
    assert_eq!(fs::read(server.file("monday.db")).unwrap(), bytes);

    let server = server.restart().await;
    assert_eq!(server.database_line()["id"], id);
    assert_eq!(server.select("SELECT count(*) || '' FROM players").await, "3");
    check_all_is_there(&server).await;
}

#[tokio::test]
async fn what_is_missing_damaged_or_newer_is_neither_backed_up_nor_restored() {
    let folder = folder_with(SQLITE_FORMATS[1]).await;
    let file = |name| folder.path().join(name);
    let whole = fs::read(file("mikla.db")).unwrap();
    let mut scribbled = whole.clone();
    scribbled[8192..].fill(0xff);
    let newer =
        format!("{} UPDATE _sqlx_migrations SET version = version + 100", SQLITE_FORMATS[1]);
    let newer = fs::read(folder_with(newer.leak()).await.path().join("mikla.db")).unwrap();
    for (bytes, reason) in [
        (&whole[..whole.len() / 2], "is damaged"),
        (&scribbled, "is damaged"),
        (&[b'x'; 5000], "not a Mikla database"),
        (&[], "not a Mikla database"),
        (&newer, "newer release"),
    ] {
        fs::write(file("bad.db"), bytes).unwrap();
        check_refused(run(&folder, &["restore", "bad.db", "--replace"]).await, reason);
        assert_eq!(fs::read(file("mikla.db")).unwrap(), whole);
    }

    let elsewhere = tempfile::tempdir().unwrap();
    check_refused(run(&elsewhere, &["backup", "empty.db"]).await, "mikla.db is not a Mikla");
    assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 0);
}

#[tokio::test]
async fn a_backup_of_postgres_is_restored_to_either_engine() {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), Postgres::start());
    let live = &postgres.url();
    check_refused(run(&folder, &["backup", "a.db", "--database", live]).await, "not a Mikla");
    postgres.sql(POSTGRES_FORMATS[0]);
    let node = Process::start(&["--database", live]).await;
    let id = node.database_line()["id"].take();
    let backed_up = run(&folder, &["backup", "a.db", "--database", live]).await;
    assert_eq!(backed_up.unwrap(), "backed up 2 players to a.db\n");
    let over_live = ["restore", "a.db", "--replace", "--database", live];
    check_refused(run(&folder, &over_live).await, "has been used");
    drop(node);

    postgres.sql("CREATE DATABASE restored");
    let new = live.strip_suffix("postgres").unwrap().to_owned() + "restored";
    let file = format!("sqlite://{}", folder.path().join("restored.db").display());
    for database in [&new, &file] {
        let restored = run(&folder, &["restore", "a.db", "--database", database]).await;
        assert!(
            restored.unwrap().starts_with("restored 2 players\ndeletions, unlinkings and bans")
        );
        let server = Process::start(&["--database", database]).await;
        assert_eq!(server.database_line()["id"], id);
        check_all_is_there(&server).await;
    }
    let bytes = fs::read(folder.path().join("a.db")).unwrap();
    assert!(bytes.windows(19).any(|record| record == b"00000000000000c1a\0b"));
}

#[tokio::test]
async fn a_backup_of_each_format_is_restored_whole() {
    for dump in POSTGRES_FORMATS {
        let (folder, postgres) = (tempfile::tempdir().unwrap(), Postgres::start());
        postgres.sql(dump);
        run(&folder, &["backup", "a.db", "--database", &postgres.url()]).await.unwrap();
        run(&folder, &["restore", "a.db"]).await.unwrap();
        check_all_is_there(&Process::start_in(folder, "127.0.0.1:0", &[]).await).await;
    }
    for dump in SQLITE_FORMATS {
        let (folder, postgres) = (folder_with(dump).await, Postgres::start());
        run(&folder, &["backup", "a.db"]).await.unwrap();
        run(&folder, &["restore", "a.db", "--database", &postgres.url()]).await.unwrap();
        check_all_is_there(&Process::start(&["--database", &postgres.url()]).await).await;
    }
}
