//! Writes many files into a folder that may hold others.

use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// After a failure the folder is as it was, or is still missing.
pub fn write_all_or_nothing(folder: &Path, files: &[(String, &[u8])]) -> Result<()> {
    let mut change = Change::default();
    let Err(error) = change.write(folder, files) else {
        return Ok(());
    };
    Err(match change.undo() {
        Ok(()) => anyhow!("{error:#}; nothing was changed"),
        Err(second) => anyhow!("{error:#}; some files could not be put back: {second}"),
    })
}

/// What has been done so far.
#[derive(Default)]
struct Change {
    /// Holds the new files and copies of the old. It is inside the folder, so on the same disk.
    stage: Option<TempDir>,
    made_folders: Vec<PathBuf>,
    /// Each file that is in place, and the copy of the one that it replaced.
    placed: Vec<(PathBuf, Option<PathBuf>)>,
}

impl Change {
    fn write(&mut self, folder: &Path, files: &[(String, &[u8])]) -> Result<()> {
        let cannot_write = |path: &Path| format!("cannot write {}", path.display());
        let stage = self.stage(folder).with_context(|| cannot_write(folder))?;
        // A full disk shows here, before any file is replaced.
        let mut moves = Vec::new();
        for (number, (path, bytes)) in files.iter().enumerate() {
            let (new, path) = (stage.join(number.to_string()), folder.join(path));
            let old = path.exists().then(|| new.with_extension("old"));
            fs::write(&new, bytes)
                .and_then(|()| old.iter().try_for_each(|old| copy_file(&path, old)))
                .with_context(|| cannot_write(&path))?;
            moves.push((new, path, old));
        }
        for (new, path, old) in moves {
            self.make_folder(path.parent().unwrap_or(folder))
                .and_then(|()| fs::rename(new, &path))
                .with_context(|| cannot_write(&path))?;
            self.placed.push((path, old));
        }
        Ok(())
    }

    fn stage(&mut self, folder: &Path) -> io::Result<PathBuf> {
        self.make_folder(folder)?;
        let stage = TempDir::with_prefix_in(".outflank-", folder)?;
        Ok(self.stage.insert(stage).path().into())
    }

    fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        let named = folder.ancestors().filter(|it| !it.as_os_str().is_empty());
        for folder in Vec::from_iter(named).into_iter().rev() {
            if !folder.is_dir() {
                fs::create_dir(folder)?;
                self.made_folders.push(folder.into());
            }
        }
        Ok(())
    }

    fn undo(self) -> io::Result<()> {
        for (path, old) in self.placed {
            match old {
                Some(old) => fs::rename(old, path)?,
                None => fs::remove_file(path)?,
            }
        }
        drop(self.stage);
        self.made_folders.iter().rev().try_for_each(fs::remove_dir)
    }
}

fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    fs::copy(from, to).map(drop)
}
