//! Rooms in an SQLite file.

use super::database::Database;
use super::interface::{
    Appended, Attendant, Changes, Pending, REMEMBERED, ServerId, Store, Tail, unix_time,
};
use crate::limits::Limits;
use crate::room::{Millis, RoomId};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};
use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

/// How often to look for the writes of another server that uses the same file.
const POLL: Duration = Duration::from_millis(100);
/// Rooms deleted in one transaction, which moves must wait for.
const SWEPT_AT_ONCE: u32 = 20;

pub struct Sqlite {
    database: Database,
    limits: Limits,
    data_version: AtomicI64,
}

impl Sqlite {
    pub fn new(path: PathBuf, limits: Limits) -> Result<Self> {
        Ok(Self {
            database: Database::new(path)?,
            limits,
            data_version: AtomicI64::new(0),
        })
    }
}

fn now() -> i64 {
    unix_time() as i64
}

/// A room's number and length, unless it has expired.
fn find(db: &Connection, room: &RoomId) -> rusqlite::Result<Option<(i64, u32)>> {
    db.prepare_cached("SELECT number, length FROM rooms WHERE id = ? AND expires > ?")?
        .query_row((room.as_str(), now()), |row| row.try_into())
        .optional()
}

fn delete_expired(db: &Connection) -> rusqlite::Result<usize> {
    db.prepare_cached(
        "DELETE FROM rooms WHERE number IN (SELECT number FROM rooms WHERE expires <= ? LIMIT ?)",
    )?
    .execute((now(), SWEPT_AT_ONCE))
}

/// The new room's number, if there is space for it.
fn make(db: &Connection, room: &RoomId, limit: u32) -> rusqlite::Result<Option<i64>> {
    db.prepare_cached("DELETE FROM rooms WHERE id = ?")?
        .execute([room.as_str()])?;
    let mut count = db.prepare_cached("SELECT count(*) FROM rooms")?;
    while count.query_row([], |row| row.get::<_, u32>(0))? >= limit {
        if delete_expired(db)? == 0 {
            return Ok(None);
        }
    }
    let mut insert =
        db.prepare_cached("INSERT INTO rooms (id, length, expires) VALUES (?, 0, 0)")?;
    insert.insert([room.as_str()]).map(Some)
}

impl Store for Sqlite {
    fn append<'a>(
        &'a self,
        room: &'a RoomId,
        after: usize,
        lines: Vec<String>,
    ) -> Pending<'a, Appended> {
        let (room, limits, after) = (room.clone(), self.limits, after as u32);
        Box::pin(self.database.write(move |db| {
            let number = match find(db, &room)? {
                Some((number, length)) if length == after => Some(number),
                None if after == 0 => make(db, &room, limits.rooms)?,
                _ => return Ok(Appended::Conflict),
            };
            let Some(number) = number else {
                return Ok(Appended::Full);
            };
            for (n, line) in (after + 1..).zip(&lines) {
                db.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?
                    .execute((number, n, line))?;
            }
            let expires = now() + i64::from(limits.idle) * 1_000;
            db.prepare_cached("UPDATE rooms SET length = ?, expires = ? WHERE number = ?")?
                .execute((after + lines.len() as u32, expires, number))?;
            Ok(Appended::Stored)
        }))
    }

    fn read<'a>(&'a self, room: &'a RoomId, after: usize) -> Pending<'a, Tail> {
        let room = room.clone();
        Box::pin(self.database.read(move |db| {
            let Some((number, length)) = find(db, &room)? else {
                return Ok(Tail::default());
            };
            let lines = db
                .prepare_cached("SELECT entry FROM events WHERE room = ? AND n > ? ORDER BY n")?
                .query_map((number, after as u32), |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            let attendants = db
                .prepare_cached("SELECT server, seats, beat FROM attendants JOIN servers ON id = server WHERE room = ?")?
                .query_map([number], |row| {
                    let (server, seats, beat): (_, _, i64) = row.try_into()?;
                    Ok(Attendant { server, seats, beat: beat as Millis })
                })?
                .collect::<Result<_, _>>()?;
            Ok(Tail { length: length as usize, lines, attendants })
        }))
    }

    fn follow(&self) -> Pending<'_, Changes> {
        Box::pin(async {
            tokio::time::sleep(POLL).await;
            // This changes only when another connection commits.
            let ask =
                |db: &Connection| db.pragma_query_value(None, "data_version", |row| row.get(0));
            let version = self.database.read(ask).await?;
            Ok(
                match self.data_version.swap(version, Ordering::Relaxed) == version {
                    true => Changes::Rooms(Vec::new()),
                    false => Changes::Unknown,
                },
            )
        })
    }

    fn attend<'a>(&'a self, room: &'a RoomId, server: ServerId, seats: u8) -> Pending<'a, ()> {
        let room = room.clone();
        Box::pin(self.database.write(move |db| {
            match (find(db, &room)?, seats) {
                (None, _) => 0,
                (Some((number, _)), 0) => db
                    .prepare_cached("DELETE FROM attendants WHERE room = ? AND server = ?")?
                    .execute((number, server))?,
                (Some((number, _)), _) => db
                    .prepare_cached("REPLACE INTO attendants VALUES (?, ?, ?)")?
                    .execute((number, server, seats))?,
            };
            Ok(())
        }))
    }

    fn beat(&self, server: ServerId, uptime: Millis) -> Pending<'_, Vec<(ServerId, Millis)>> {
        Box::pin(self.database.write(move |db| {
            db.prepare_cached(
                "REPLACE INTO servers SELECT ?, max(?, coalesce(max(beat), 0)) FROM servers",
            )?
            .execute((server, uptime as i64))?;
            db.prepare_cached("DELETE FROM servers WHERE beat < ?")?
                .execute([uptime as i64 - REMEMBERED as i64])?;
            db.prepare_cached("SELECT id, beat FROM servers")?
                .query_map([], |row| Ok((row.get(0)?, row.get::<_, i64>(1)? as Millis)))?
                .collect()
        }))
    }

    fn check(&self) -> Pending<'_, ()> {
        Box::pin(self.database.read(|db| {
            db.prepare_cached("SELECT 1 FROM rooms")?
                .exists([])
                .map(drop)
        }))
    }

    fn sweep(&self) -> Pending<'_, ()> {
        Box::pin(async {
            let any = |db: &Connection| {
                db.prepare_cached("SELECT 1 FROM rooms WHERE expires <= ?")?
                    .exists([now()])
            };
            while self.database.read(any).await? {
                self.database.write(delete_expired).await?;
            }
            Ok(())
        })
    }

    fn close(&self) -> Pending<'_, ()> {
        Box::pin(self.database.close())
    }
}
