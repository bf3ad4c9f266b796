//! Rooms in the streams of Valkey or Redis. Each operation is one script, and so is atomic.

use super::interface::{Appended, Attendant, Changes, Pending, REMEMBERED, ServerId, Store, Tail};
use crate::limits::Limits;
use crate::room::{Millis, RoomId};
use anyhow::Result;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::io::tcp::TcpSettings;
use redis::{
    Client, ConnectionInfo, FromRedisValue, ProtocolVersion, RedisResult, Script, ScriptInvocation,
};
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(2);
/// A sorted set of the rooms, by when they expire.
const ROOMS: &str = "outflank:1:rooms";
/// A hash of the servers' last beats.
const SERVERS: &str = "outflank:1:servers";
/// A stream that names each room as it changes.
const FEED: &str = "outflank:1:changes";
const FEED_LENGTH: usize = 10_000;
/// Less than the feed's length, so that a reader that was overtaken gets a full batch.
const BATCH: usize = 2_000;

/// Every script takes the keys: the room's log, its attendants, `ROOMS`, `SERVERS` and `FEED`.
/// Only the first write of a script is refused when memory is full, so that one is the `XADD`.
static APPEND: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local room, feed, after, idle, limit = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4], tonumber(ARGV[5])
        if redis.call('XLEN', KEYS[1]) ~= after then return 'conflict' end
        local time = redis.call('TIME')
        local now = time[1] * 1000 + math.floor(time[2] / 1000)
        if after == 0 and redis.call('ZCOUNT', KEYS[3], now, '+inf') >= limit then return 'full' end
        for index = 6, #ARGV do
            redis.call('XADD', KEYS[1], (after + index - 5) .. '-0', 'entry', ARGV[index])
        end
        if after == 0 then redis.call('ZREMRANGEBYSCORE', KEYS[3], 0, now) end
        redis.call('ZADD', KEYS[3], now + idle * 1000, room)
        redis.call('EXPIRE', KEYS[1], idle)
        redis.call('EXPIRE', KEYS[2], idle)
        redis.call('XADD', KEYS[5], 'MAXLEN', '~', feed, '*', room, after + #ARGV - 5)
        return 'stored'",
    )
});

static READ: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local lines, attendants = {}, {}
        for index, entry in ipairs(redis.call('XRANGE', KEYS[1], ARGV[3] + 1, '+')) do
            lines[index] = entry[2][2]
        end
        local seats = redis.call('HGETALL', KEYS[2])
        for index = 1, #seats, 2 do
            local beat = redis.call('HGET', KEYS[4], seats[index])
            if beat then table.insert(attendants, {seats[index], seats[index + 1], beat}) end
        end
        return {redis.call('XLEN', KEYS[1]), lines, attendants}",
    )
});

static ATTEND: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local room, feed, server, seats = unpack(ARGV)
        local life = redis.call('PTTL', KEYS[1])
        if life <= 0 then return end
        redis.call('XADD', KEYS[5], 'MAXLEN', '~', feed, '*', room, 0)
        if seats == '0' then redis.call('HDEL', KEYS[2], server) else redis.call('HSET', KEYS[2], server, seats) end
        redis.call('PEXPIRE', KEYS[2], life)",
    )
});

/// Takes only `SERVERS`.
static BEAT: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local uptime, beats = tonumber(ARGV[2]), redis.call('HGETALL', KEYS[1])
        for index = 2, #beats, 2 do uptime = math.max(uptime, tonumber(beats[index])) end
        redis.call('HSET', KEYS[1], ARGV[1], uptime)
        for index = 2, #beats, 2 do
            if beats[index - 1] ~= ARGV[1] and tonumber(beats[index]) < uptime - ARGV[3] then
                redis.call('HDEL', KEYS[1], beats[index - 1])
            end
        end
        return redis.call('HGETALL', KEYS[1])",
    )
});

/// A connection that is made again when it fails.
struct Line {
    client: Client,
    manager: Mutex<ConnectionManager>,
}

impl Line {
    fn new(client: Client) -> RedisResult<Self> {
        let manager = Mutex::new(Self::manager(&client)?);
        Ok(Self { client, manager })
    }

    fn manager(client: &Client) -> RedisResult<ConnectionManager> {
        // A request is refused at once while the store is away; its client tries again.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        ConnectionManager::new_lazy_with_config(client.clone(), config)
    }

    async fn ask<T, F>(&self, send: impl FnOnce(ConnectionManager) -> F) -> Result<T>
    where
        F: Future<Output = RedisResult<T>>,
    {
        let manager = self.manager.lock().unwrap().clone();
        let result = send(manager).await;
        // The manager would keep a connection whose other end has vanished without a word.
        if result.as_ref().is_err_and(|error| error.is_timeout()) {
            *self.manager.lock().unwrap() = Self::manager(&self.client)?;
        }
        Ok(result?)
    }

    async fn run<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> Result<T> {
        self.ask(|mut line| async move { script.invoke_async(&mut line).await })
            .await
    }

    async fn query<T: FromRedisValue>(&self, command: &redis::Cmd) -> Result<T> {
        self.ask(|mut line| async move { command.query_async(&mut line).await })
            .await
    }
}

pub struct Streams {
    line: Line,
    /// For the feed, whose reads block.
    listener: Line,
    /// The id of the last change that was read.
    cursor: Mutex<Option<String>>,
    limits: Limits,
}

/// An entry of the feed: its id, a room, and that room's length or 0.
type Change = (String, (String, usize));

impl Streams {
    pub async fn connect(address: ConnectionInfo, limits: Limits) -> Result<Self> {
        let settings = address
            .redis_settings()
            .clone()
            .set_protocol(ProtocolVersion::RESP2);
        let address = address
            .set_redis_settings(settings)
            .set_tcp_settings(TcpSettings::default().set_nodelay(true));
        let client = Client::open(address)?;
        let streams = Self {
            line: Line::new(client.clone())?,
            listener: Line::new(client)?,
            cursor: Mutex::new(None),
            limits,
        };
        streams.warn_unless_durable().await;
        Ok(streams)
    }

    async fn warn_unless_durable(&self) {
        let mut ask = redis::cmd("CONFIG");
        // A hosted service may not tell.
        let Ok(settings) = self
            .line
            .query::<BTreeMap<String, String>>(ask.arg("GET").arg("append*"))
            .await
        else {
            return;
        };
        let is = |name: &str, value: &str| settings.get(name).is_some_and(|set| set == value);
        if !(is("appendonly", "yes") && is("appendfsync", "always")) {
            tracing::warn!(
                "without `appendonly yes` and `appendfsync always`, a crash of the store can lose acknowledged moves"
            );
        }
    }

    async fn changes_since(&self, cursor: &str) -> Result<Vec<Change>> {
        let mut read = redis::cmd("XREAD");
        read.arg(("COUNT", BATCH, "BLOCK", 1_000, "STREAMS", FEED, cursor));
        let feeds: Vec<(String, Vec<Change>)> = self.listener.query(&read).await?;
        Ok(feeds.into_iter().flat_map(|(_, changes)| changes).collect())
    }

    async fn end_of_feed(&self) -> Result<String> {
        let mut read = redis::cmd("XREVRANGE");
        let mut last: Vec<Change> = self
            .listener
            .query(read.arg((FEED, "+", "-", "COUNT", 1)))
            .await?;
        Ok(last.pop().map_or("0".into(), |(id, _)| id))
    }
}

fn about<'a>(room: &RoomId, script: &'a Script) -> ScriptInvocation<'a> {
    let room = room.as_str();
    let mut call = script.prepare_invoke();
    call.key(format!("outflank:1:log:{room}"))
        .key(format!("outflank:1:attendants:{room}"))
        .key((ROOMS, SERVERS, FEED))
        .arg((room, FEED_LENGTH));
    call
}

impl Store for Streams {
    fn append<'a>(
        &'a self,
        room: &'a RoomId,
        after: usize,
        lines: Vec<String>,
    ) -> Pending<'a, Appended> {
        Box::pin(async move {
            let mut call = about(room, &APPEND);
            call.arg((after, self.limits.idle, self.limits.rooms))
                .arg(lines);
            Ok(match self.line.run::<String>(&call).await?.as_str() {
                "stored" => Appended::Stored,
                "full" => Appended::Full,
                _ => Appended::Conflict,
            })
        })
    }

    fn read<'a>(&'a self, room: &'a RoomId, after: usize) -> Pending<'a, Tail> {
        Box::pin(async move {
            let (length, lines, attendants): (_, _, Vec<_>) =
                self.line.run(about(room, &READ).arg(after)).await?;
            let attendant = |(server, seats, beat)| Attendant {
                server,
                seats,
                beat,
            };
            let attendants = attendants.into_iter().map(attendant).collect();
            Ok(Tail {
                length,
                lines,
                attendants,
            })
        })
    }

    fn follow(&self) -> Pending<'_, Changes> {
        Box::pin(async {
            // An error leaves no cursor, so the next call starts afresh.
            let cursor = self.cursor.lock().unwrap().take();
            let Some(cursor) = cursor else {
                let end = self.end_of_feed().await?;
                *self.cursor.lock().unwrap() = Some(end);
                return Ok(Changes::Unknown);
            };
            let changes = self.changes_since(&cursor).await?;
            if changes.len() < BATCH {
                let last = changes.last().map_or(cursor, |(id, _)| id.clone());
                *self.cursor.lock().unwrap() = Some(last);
            }
            let named = |(_, (room, length)): Change| {
                Some((RoomId::read(&room)?, (length > 0).then_some(length)))
            };
            Ok(Changes::Rooms(
                changes.into_iter().filter_map(named).collect(),
            ))
        })
    }

    fn attend<'a>(&'a self, room: &'a RoomId, server: ServerId, seats: u8) -> Pending<'a, ()> {
        Box::pin(async move {
            self.line
                .run(about(room, &ATTEND).arg((server, seats)))
                .await
        })
    }

    fn beat(&self, server: ServerId, uptime: Millis) -> Pending<'_, Vec<(ServerId, Millis)>> {
        Box::pin(async move {
            self.line
                .run(BEAT.key(SERVERS).arg((server, uptime, REMEMBERED)))
                .await
        })
    }

    fn check(&self) -> Pending<'_, ()> {
        Box::pin(async { self.line.query(redis::cmd("XLEN").arg(FEED)).await })
    }
}
