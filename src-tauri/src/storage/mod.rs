//! The data folder, and the order of steps that keeps it whole. docs/saves.md describes them.

mod disk;
#[cfg(test)]
mod tests;

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use disk::Disk;
pub use disk::PluginDisk;
use mikla_core::{
    app::{Repair, RepairKind, Report, SaveError},
    save::{GameResult, History, Log, Save, Unreadable},
};

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";
const WORKING_SAVE: &str = "save.working.json";
const LOG: &str = "history.jsonl";
const WORKING_LOG: &str = "history.working.jsonl";

pub struct Storage<D> {
    folder: PathBuf,
    disk: D,
    /// A newer release has been here, so nothing may be written.
    is_newer: bool,
    /// Damaged files still under their own names. No save is made until they are out of the way.
    to_set_aside: Vec<(&'static str, String)>,
    /// What could be read of a damaged log, until it has been written again.
    salvaged: Option<Vec<GameResult>>,
    repairs: Vec<Repair>,
    /// The disk would not give the file, which may well be whole. No save is made until it does.
    is_save_unread: bool,
    is_history_unread: bool,
    /// What has been read late, for the core.
    late: Vec<Report>,
}

impl<D: Disk> Storage<D> {
    pub fn new(folder: &Path, disk: D) -> Self {
        Self {
            folder: folder.to_owned(),
            disk,
            is_newer: false,
            to_set_aside: Vec::new(),
            salvaged: None,
            repairs: Vec::new(),
            is_save_unread: false,
            is_history_unread: false,
            late: Vec::new(),
        }
    }

    /// The last good save, or a fresh one. Reads only.
    pub fn load(&mut self) -> Save {
        let read = self.read_save(SAVE).transpose().or_else(|| self.read_save(BACKUP).transpose());
        self.is_save_unread = matches!(read, Some(Err(_)));
        if self.is_save_unread {
            self.to_set_aside.retain(|&(name, _)| name == LOG);
        }
        let save = read.and_then(Result::ok);
        if let Some((_, kept_as)) = self.to_set_aside.iter().find(|&&(name, _)| name != LOG) {
            let kind =
                if save.is_some() { RepairKind::SaveRestored } else { RepairKind::SaveRebuilt };
            self.repairs.push(Repair { kind, kept_as: kept_as.clone() });
        }
        save.unwrap_or_default()
    }

    /// Whether [`load`](Self::load) gave a stand-in for a save that is there.
    pub fn is_save_unread(&self) -> bool {
        self.is_save_unread
    }

    /// Every result that can be read.
    pub fn read_history(&mut self) -> History {
        self.finish_replacing_log();
        let bytes = present(self.disk.read(&self.path(LOG)), LOG);
        self.is_history_unread = bytes.is_err();
        let log = bytes.ok().flatten().map_or(Ok(Log::default()), |bytes| Log::read(&bytes));
        let log = log.inspect_err(|_| self.is_newer = true).unwrap_or_default();
        if log.damaged && self.salvaged.is_none() {
            let kept_as = self.plan_to_set_aside(LOG);
            self.repairs.push(Repair { kind: RepairKind::HistorySalvaged, kept_as });
            self.salvaged = Some(log.history.results().to_vec());
        }
        tracing::info!(results = log.history.results().len(), "history read");
        log.history
    }

    /// What the core must be told before the outcome of the last job.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.late.drain(..).chain(self.repairs.drain(..).map(Report::Repaired)).collect()
    }

    /// Once this returns `Ok`, both arguments survive a crash or a power cut.
    pub fn commit(&mut self, save: &Save, results: &[GameResult]) -> Result<(), SaveError> {
        if self.is_save_unread || self.is_history_unread {
            // Even if that works, `save` was made without what is read now.
            self.read_again();
            return Err(SaveError::Unread);
        }
        if self.is_newer {
            return Err(SaveError::Newer);
        }
        self.write(save, results).map_err(|error| {
            tracing::warn!(%error, "not saved");
            match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => SaveError::DiskFull,
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => SaveError::ReadOnly,
                _ => SaveError::Other,
            }
        })
    }

    fn read_again(&mut self) {
        if self.is_save_unread {
            let save = Box::new(self.load());
            self.late.extend((!self.is_save_unread).then_some(Report::SaveRead(save)));
        }
        if self.is_history_unread {
            let history = Box::new(self.read_history());
            self.late.extend((!self.is_history_unread).then_some(Report::HistoryRead(history)));
        }
    }

    fn write(&mut self, save: &Save, results: &[GameResult]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        self.clear_damage()?;
        if !results.is_empty() {
            self.append_to_log(results)?;
        }
        let working = self.path(WORKING_SAVE);
        self.disk.write_store(&working, serde_json::from_value(serde_json::to_value(save)?)?)?;
        self.disk.sync(&working)?;
        if self.path(SAVE).exists() {
            self.disk.rename(&self.path(SAVE), &self.path(BACKUP))?;
        }
        self.disk.rename(&working, &self.path(SAVE))?;
        self.disk.sync(&self.folder)
    }

    fn clear_damage(&mut self) -> io::Result<()> {
        // The salvaged log is on the disk before the damaged one is renamed.
        if let Some(results) = &self.salvaged {
            self.write_working_log(results)?;
        }
        while let Some((name, kept_as)) = self.to_set_aside.last() {
            if self.path(name).exists() {
                self.disk.rename(&self.path(name), &self.path(kept_as))?;
            }
            self.to_set_aside.pop();
        }
        if self.salvaged.is_some() {
            self.disk.rename(&self.path(WORKING_LOG), &self.path(LOG))?;
            self.salvaged = None;
        }
        Ok(())
    }

    /// A kill between the two renames of a repair leaves the log under its working name.
    fn finish_replacing_log(&self) {
        let is_whole = |bytes: Vec<u8>| Log::read(&bytes).is_ok_and(|log| !log.damaged);
        if !self.path(LOG).exists() && fs::read(self.path(WORKING_LOG)).is_ok_and(is_whole) {
            let _ = self.disk.rename(&self.path(WORKING_LOG), &self.path(LOG));
        }
    }

    fn append_to_log(&self, results: &[GameResult]) -> io::Result<()> {
        let log = self.path(LOG);
        let Some(before) = present(fs::metadata(&log), LOG)? else {
            self.write_working_log(results)?;
            return self.disk.rename(&self.path(WORKING_LOG), &log);
        };
        let appended =
            self.disk.append(&log, &Log::lines(results)).and_then(|()| self.disk.sync(&log));
        if appended.is_err() {
            // Half a line would spoil the next one too.
            File::options().write(true).open(&log)?.set_len(before.len())?;
        }
        appended
    }

    fn write_working_log(&self, results: &[GameResult]) -> io::Result<()> {
        let working = self.path(WORKING_LOG);
        File::create(&working)?;
        self.disk.append(&working, &(Log::header() + &Log::lines(results)))?;
        self.disk.sync(&working)
    }

    /// `None` if the file is absent, damaged or from a newer release.
    fn read_save(&mut self, name: &'static str) -> io::Result<Option<Save>> {
        let save = match self.disk.read_store(&self.path(name)) {
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                Some(Err(Unreadable::Damaged(error.to_string())))
            }
            json => present(json, name)?.map(Save::read),
        };
        let save = save.transpose().inspect_err(|why| {
            tracing::warn!(name, %why);
            match why {
                Unreadable::Newer => self.is_newer = true,
                Unreadable::Damaged(_) => drop(self.plan_to_set_aside(name)),
            }
        });
        Ok(save.ok().flatten())
    }

    /// Chooses a name that no earlier damaged file has.
    fn plan_to_set_aside(&mut self, name: &'static str) -> String {
        let mut names = (1..).map(|n: u32| format!("{name}.damaged-{n}"));
        let kept_as = names.find(|name| !self.path(name).exists()).unwrap_or_default();
        self.to_set_aside.push((name, kept_as.clone()));
        kept_as
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

/// `None` if there is no such file. Any other error leaves that unknown.
fn present<T>(read: io::Result<T>, name: &str) -> io::Result<Option<T>> {
    match read {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some).inspect_err(|error| tracing::warn!(name, %error, "not read")),
    }
}
