use std::cell::Cell;

use mikla_core::app::Route;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::*;

/// Real files, with the store plugin's way of writing.
struct PlainDisk;

impl Disk for PlainDisk {
    fn read_store(&self, path: &Path) -> io::Result<Value> {
        let json = serde_json::from_slice(&fs::read(path)?);
        json.map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()> {
        fs::write(path, serde_json::to_vec(&entries)?)
    }
}

/// Fails one step, having done half of it.
struct FailingDisk(Cell<i32>);

impl FailingDisk {
    fn step(&self, half: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        match self.0.replace(self.0.get() - 1) {
            0 => half().and(Err(ErrorKind::StorageFull.into())),
            _ => Ok(()),
        }
    }
}

impl Disk for FailingDisk {
    fn read_store(&self, path: &Path) -> io::Result<Value> {
        PlainDisk.read_store(path)
    }

    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()> {
        self.step(|| fs::write(path, "{\"format\":"))?;
        PlainDisk.write_store(path, entries)
    }

    fn append(&self, path: &Path, text: &str) -> io::Result<()> {
        self.step(|| PlainDisk.append(path, &text[..text.len() / 2]))?;
        PlainDisk.append(path, text)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step(|| Ok(()))?;
        PlainDisk.rename(from, to)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.step(|| Ok(()))?;
        PlainDisk.sync(path)
    }
}

/// Fails to read the files that it names.
struct UnreadableDisk(Cell<&'static [&'static str]>);

impl Disk for UnreadableDisk {
    fn read_store(&self, path: &Path) -> io::Result<Value> {
        self.read(path).and_then(|_| PlainDisk.read_store(path))
    }

    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()> {
        PlainDisk.write_store(path, entries)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.0.get().iter().any(|name| path.ends_with(name)) {
            true => Err(io::Error::other("input/output error")),
            false => fs::read(path),
        }
    }
}

fn save_at(route: Route) -> Save {
    let mut save = Save::default();
    save.start_at(route);
    save
}

fn result(id: u32) -> GameResult {
    let game = json!({ "answer": "21*6=126", "guesses": ["21*6=126"], "hard": false });
    let play = json!({ "numble": { "kind": { "daily": id }, "game": game } });
    let result = json!({ "id": id.to_string(), "unix_ms": id, "date": "2026-12-25", "play": play });
    serde_json::from_value(result).unwrap()
}

/// The backup is at Home, the save at Numble, and the log has results 1 and 2.
fn played_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut storage = Storage::new(folder.path(), PlainDisk);
    storage.commit(&save_at(Route::Home), &[result(1)]).unwrap();
    storage.commit(&save_at(Route::Numble), &[result(2)]).unwrap();
    folder
}

fn reopen<D: Disk>(folder: &TempDir, disk: D) -> (Storage<D>, Save, usize) {
    let mut storage = Storage::new(folder.path(), disk);
    let (save, history) = (storage.load(), storage.read_history());
    (storage, save, history.results().len())
}

fn contents(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_failure_at_any_step_leaves_the_old_save_or_the_new_and_a_retry_completes_it() {
    const STEPS: i32 = 7;
    let (folder, new) = (played_folder(), save_at(Route::Bubble));
    let (mut storage, ..) = reopen(&folder, FailingDisk(STEPS.into()));
    assert_eq!(storage.commit(&new, &[result(3)]), Ok(()), "a save has no further step");

    for step in 0..STEPS {
        let folder = played_folder();
        let (mut storage, old, _) = reopen(&folder, FailingDisk(step.into()));
        let new = save_at(Route::Bubble);
        assert_eq!(storage.commit(&new, &[result(3)]), Err(SaveError::DiskFull), "step {step}");

        let (after_kill, save, results) = reopen(&folder, PlainDisk);
        assert!((save == old && results >= 2) || (save == new && results == 3), "step {step}");
        assert_eq!(after_kill.repairs, [], "step {step}");

        assert_eq!(storage.commit(&new, &[result(3)]), Ok(()));
        let (_, save, results) = reopen(&folder, PlainDisk);
        assert_eq!((save, results), (new, 3), "step {step}");
    }
}

#[test]
fn a_failure_at_any_step_of_a_repair_loses_neither_the_good_nor_the_damaged() {
    for step in 0..=12 {
        let folder = played_folder();
        fs::write(folder.path().join(SAVE), "{\"form").unwrap();
        PlainDisk.append(&folder.path().join(LOG), "{\"id\":").unwrap();
        let damaged_log = contents(&folder, LOG);

        let (mut storage, backup, _) = reopen(&folder, FailingDisk(step.into()));
        let _ = storage.commit(&backup, &[]);

        let (mut after_kill, save, results) = reopen(&folder, PlainDisk);
        assert_eq!((&save, results), (&backup, 2), "step {step}");
        after_kill.commit(&save, &[]).unwrap();
        assert_eq!(contents(&folder, "save.json.damaged-1"), b"{\"form");
        assert_eq!(contents(&folder, "history.jsonl.damaged-1"), damaged_log);
        let (repaired, _, results) = reopen(&folder, PlainDisk);
        assert_eq!((repaired.repairs, results), (vec![], 2), "step {step}");
    }
}

#[test]
fn each_damaged_save_is_kept_under_a_name_of_its_own() {
    let folder = played_folder();
    let whole = contents(&folder, SAVE);
    let damages: [&[u8]; 5] = [&whole[..40], b"", b"\xff\0garbled", b"{}", b"{\"format\":1}"];
    for (damage, n) in damages.into_iter().zip(1..) {
        fs::write(folder.path().join(SAVE), damage).unwrap();
        let (mut storage, save, _) = reopen(&folder, PlainDisk);
        let kept_as = format!("save.json.damaged-{n}");
        assert_eq!(save, save_at(Route::Home));
        storage.commit(&save, &[]).unwrap();
        assert_eq!(contents(&folder, &kept_as), damage);
        assert_eq!(storage.repairs, [Repair { kind: RepairKind::SaveRestored, kept_as }]);
    }
}

#[test]
fn with_no_good_copy_the_history_is_still_there() {
    let folder = played_folder();
    fs::write(folder.path().join(SAVE), "a").unwrap();
    fs::write(folder.path().join(BACKUP), "b").unwrap();
    let (mut storage, save, results) = reopen(&folder, PlainDisk);
    storage.commit(&save, &[]).unwrap();
    assert_eq!((storage.repairs[0].kind, results), (RepairKind::SaveRebuilt, 2));
    assert_eq!(contents(&folder, "save.backup.json.damaged-1"), b"b");
}

#[test]
fn nothing_is_written_where_a_newer_release_has_been() {
    for newer in [SAVE, LOG] {
        let folder = played_folder();
        fs::write(folder.path().join(newer), "{\"format\":999}\n").unwrap();
        let files = || [SAVE, BACKUP, LOG].map(|name| contents(&folder, name));
        let before = files();
        let (mut storage, save, _) = reopen(&folder, PlainDisk);
        assert_eq!(storage.commit(&save, &[result(3)]), Err(SaveError::Newer));
        assert_eq!(files(), before);
    }
}

#[test]
fn what_the_disk_will_not_give_is_left_alone_and_read_later() {
    for unreadable in [&[SAVE][..], &[LOG], &[SAVE, BACKUP, LOG]] {
        let folder = played_folder();
        let files = || [SAVE, BACKUP, LOG].map(|name| contents(&folder, name));
        let before = files();
        let (mut storage, save, _) = reopen(&folder, UnreadableDisk(unreadable.into()));
        assert_eq!(storage.commit(&save, &[result(3)]), Err(SaveError::Unread));
        assert!(storage.take_reports().is_empty());

        storage.disk.0.set(&[]);
        assert_eq!(storage.commit(&save, &[result(3)]), Err(SaveError::Unread));
        assert_eq!(files(), before);
        let late = Vec::from_iter(storage.take_reports().into_iter().map(|report| match report {
            Report::SaveRead(save) if *save == save_at(Route::Numble) => SAVE,
            Report::HistoryRead(history) if history.results().len() == 2 => LOG,
            other => panic!("{other:?}"),
        }));
        assert!(late.iter().eq(unreadable.iter().filter(|&&name| name != BACKUP)));
        assert_eq!(storage.commit(&save, &[result(3)]), Ok(()));
        assert_eq!(reopen(&folder, PlainDisk).2, 3);
    }
}
