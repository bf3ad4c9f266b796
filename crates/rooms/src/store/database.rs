//! An SQLite file on a thread of its own. Writes that wait together share one commit, so the
//! number of moves a second is not bound by the time that the disk takes to sync.

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, iter, thread};
use tokio::sync::oneshot;

/// "Outf", in the file's header.
const APPLICATION: i32 = 0x4f75_7466;
const VERSION: i32 = 1;
/// Moves wait for a checkpoint, which writes pages all over the file, so each is kept short.
const SETTINGS: &str = "
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
    PRAGMA cache_size = -16384; PRAGMA wal_autocheckpoint = 200;";
const SCHEMA: &str = "
    CREATE TABLE rooms (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, length INTEGER NOT NULL, expires INTEGER NOT NULL);
    CREATE TABLE events (
        room INTEGER REFERENCES rooms ON DELETE CASCADE, n INTEGER, entry TEXT NOT NULL,
        PRIMARY KEY (room, n)) WITHOUT ROWID;
    CREATE TABLE attendants (
        room INTEGER REFERENCES rooms ON DELETE CASCADE, server INTEGER, seats INTEGER NOT NULL,
        PRIMARY KEY (room, server)) WITHOUT ROWID;
    CREATE TABLE servers (id INTEGER PRIMARY KEY, beat INTEGER NOT NULL);";

pub struct Database(mpsc::Sender<Job>);

enum Job {
    Write(Box<dyn Write>),
    Other(Box<dyn FnOnce(&mut File) + Send>),
}

trait Write: Send {
    fn run(&mut self, connection: &Connection) -> rusqlite::Result<()>;
    fn finish(self: Box<Self>, commit: &Result<()>);
}

struct Change<F, T> {
    work: F,
    result: Option<T>,
    reply: oneshot::Sender<Result<T>>,
}

impl<F: Fn(&Connection) -> rusqlite::Result<T> + Send, T: Send> Write for Change<F, T> {
    fn run(&mut self, connection: &Connection) -> rusqlite::Result<()> {
        self.result = Some((self.work)(connection)?);
        Ok(())
    }

    fn finish(self: Box<Self>, commit: &Result<()>) {
        let result = match commit {
            Ok(()) => self.result.context("the write did not run"),
            Err(error) => Err(anyhow!("{error}")),
        };
        self.reply.send(result).ok();
    }
}

impl Database {
    pub fn new(path: PathBuf) -> Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let file = File {
            path,
            connection: None,
        };
        thread::Builder::new()
            .name("rooms".into())
            .spawn(move || file.serve(&queue))?;
        Ok(Self(jobs))
    }

    /// Answers once the change is on the disk. The first write makes the file.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.0
            .send(Job::Write(Box::new(Change {
                work,
                result: None,
                reply,
            })))
            .ok();
        answer.await?
    }

    /// Sees only what is committed. While there is no file, the answer is the default.
    pub async fn read<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_file(|file| match file.existing()? {
            Some(connection) => Ok(work(&*connection.transaction()?)?),
            None => Ok(T::default()),
        })
        .await
    }

    /// Folds the write-ahead log into the file.
    pub async fn close(&self) -> Result<()> {
        self.with_file(|file| {
            file.connection = None;
            Ok(())
        })
        .await
    }

    async fn with_file<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut File) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |file: &mut File| drop(reply.send(work(file)));
        self.0.send(Job::Other(Box::new(job))).ok();
        answer.await?
    }
}

struct File {
    path: PathBuf,
    connection: Option<Connection>,
}

impl File {
    fn serve(mut self, queue: &mpsc::Receiver<Job>) {
        while let Ok(first) = queue.recv() {
            let (mut writes, mut others) = (Vec::new(), Vec::new());
            for job in iter::once(first).chain(queue.try_iter().take(1_000)) {
                match job {
                    Job::Write(write) => writes.push(write),
                    Job::Other(other) => others.push(other),
                }
            }
            if !writes.is_empty() {
                let commit = self.commit(&mut writes).or_else(|error| {
                    self.rewind_log().ok_or(error)?;
                    self.commit(&mut writes)
                });
                writes.into_iter().for_each(|write| write.finish(&commit));
            }
            others.into_iter().for_each(|other| other(&mut self));
        }
    }

    fn commit(&mut self, writes: &mut [Box<dyn Write>]) -> Result<()> {
        let connection = self.made()?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        writes
            .iter_mut()
            .try_for_each(|write| write.run(&transaction))?;
        Ok(transaction.commit()?)
    }

    /// On a full disk the write-ahead log cannot grow, but it can be used again from its start.
    fn rewind_log(&self) -> Option<()> {
        let connection = self.connection.as_ref()?;
        connection
            .execute_batch("PRAGMA wal_checkpoint(RESTART)")
            .ok()
    }

    fn existing(&mut self) -> Result<Option<&mut Connection>> {
        if self.connection.is_none() && self.path.try_exists()? {
            ensure!(!self.path.is_dir(), "it is a folder");
            let connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            self.connection = has_schema(&connection)?.then_some(connection);
        }
        Ok(self.connection.as_mut())
    }

    fn made(&mut self) -> Result<&mut Connection> {
        if self.existing()?.is_none() {
            self.path.parent().map(fs::create_dir_all).transpose()?;
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
            let mut connection = self.connect(flags)?;
            connection.pragma_update(None, "journal_mode", "WAL")?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if !has_schema(&transaction)? {
                transaction.execute_batch(SCHEMA)?;
                transaction.pragma_update(None, "application_id", APPLICATION)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
            }
            transaction.commit()?;
            self.connection = Some(connection);
        }
        self.connection.as_mut().context("the file is not open")
    }

    fn connect(&self, flags: OpenFlags) -> Result<Connection> {
        let connection =
            Connection::open_with_flags(&self.path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(Duration::from_secs(1))?;
        connection.execute_batch(SETTINGS)?;
        Ok(connection)
    }
}

/// False for an empty database, and an error for one that is not ours to write to.
fn has_schema(connection: &Connection) -> Result<bool> {
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    let (application, version, tables): (i32, i32, u32) =
        connection.query_row(header, [], |row| row.try_into())?;
    if (application, tables) == (0, 0) {
        return Ok(false);
    }
    ensure!(
        application == APPLICATION,
        "it is another program's database"
    );
    ensure!(
        version == VERSION,
        "it was written by a later version of Outflank"
    );
    Ok(true)
}
