//! Both stores keep one contract.

use super::interface::REMEMBERED;
use super::*;
use crate::limits::Limits;
use crate::room::{Room, RoomId, Seat, Token};
use outflank_testkit::Redis;
use std::fs;
use std::time::Duration;

fn token(number: u8) -> Token {
    Token::try_from(format!("{number:032x}")).unwrap()
}

fn room(number: u8) -> RoomId {
    token(number).room()
}

async fn append(store: &dyn Store, number: u8, after: usize, lines: &[&str]) -> Appended {
    let lines = lines.iter().map(|&line| line.into()).collect();
    store.append(&room(number), after, lines).await.unwrap()
}

async fn keeps_the_contract(place: Place) {
    let limits = Limits {
        rooms: 2,
        ..Limits::default()
    };
    let (one, other) = (
        place.open(limits).await.unwrap(),
        place.open(limits).await.unwrap(),
    );
    assert_eq!(other.read(&room(0), 0).await.unwrap(), Tail::default());
    assert_eq!(append(&*one, 0, 1, &["x"]).await, Appended::Conflict);
    assert_eq!(append(&*one, 0, 0, &["a", "b"]).await, Appended::Stored);
    other.follow().await.unwrap();

    let race = tokio::join!(
        append(&*one, 0, 2, &["c"]),
        append(&*one, 0, 2, &["c"]),
        append(&*other, 0, 2, &["c"])
    );
    let winners = <[_; 3]>::from(race)
        .into_iter()
        .filter(|it| *it == Appended::Stored);
    assert_eq!(winners.count(), 1);
    append(&*one, 0, 3, &["d"]).await;
    match other.follow().await.unwrap() {
        Changes::Rooms(changed) => assert!(changed.contains(&(room(0), Some(4)))),
        Changes::Unknown => assert!(matches!(place, Place::File(_))),
    }

    one.beat(7, 500).await.unwrap();
    let mut beats = other.beat(8, 0).await.unwrap();
    beats.sort();
    assert_eq!(beats, [(7, 500), (8, 500)]);
    one.attend(&room(0), 7, 2).await.unwrap();
    other.attend(&room(0), 8, 1).await.unwrap();
    other.attend(&room(0), 8, 0).await.unwrap();
    let tail = other.read(&room(0), 1).await.unwrap();
    assert_eq!((tail.length, tail.lines.concat()), (4, "bcd".into()));
    assert_eq!(
        tail.attendants,
        [Attendant {
            server: 7,
            seats: 2,
            beat: 500
        }]
    );
    assert_eq!(other.beat(8, 501 + REMEMBERED).await.unwrap().len(), 1);

    // A room that expires leaves nothing behind, and makes space for another.
    let hasty = place.open(Limits { idle: 1, ..limits }).await.unwrap();
    assert_eq!(append(&*one, 1, 0, &["a"]).await, Appended::Stored);
    assert_eq!(append(&*one, 2, 0, &["a"]).await, Appended::Full);
    hasty.attend(&room(1), 8, 1).await.unwrap();
    append(&*hasty, 1, 1, &["b"]).await;
    while one.read(&room(1), 0).await.unwrap() != Tail::default() {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    assert_eq!(append(&*one, 1, 2, &["c"]).await, Appended::Conflict);
    assert_eq!(append(&*hasty, 2, 0, &["a"]).await, Appended::Stored);
    while one.read(&room(2), 0).await.unwrap() != Tail::default() {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    one.sweep().await.unwrap();
}

#[tokio::test]
async fn sqlite_keeps_the_contract() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/rooms.sqlite");
    keeps_the_contract(Place::File(path.clone())).await;
    let counts = "SELECT count(*), (SELECT count(*) FROM events), (SELECT count(*) FROM attendants) FROM rooms";
    let counts = rusqlite::Connection::open(path)
        .unwrap()
        .query_row(counts, [], |row| row.try_into());
    assert_eq!(counts, Ok((1, 4, 1)));
}

#[tokio::test]
async fn redis_keeps_the_contract() {
    let Some(redis) = Redis::start() else { return };
    keeps_the_contract(Place::read(redis.url().into()).unwrap()).await;
    let keys = redis.ask("KEYS *");
    assert!(
        keys.contains(room(0).as_str()) && !keys.contains(room(1).as_str()),
        "{keys}"
    );
}

#[tokio::test]
async fn a_database_that_is_not_ours_is_left_alone() {
    for (making, cause) in [
        ("CREATE TABLE notes (text)", "another program's"),
        (
            "PRAGMA application_id = 1333097574; PRAGMA user_version = 2",
            "a later version",
        ),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        rusqlite::Connection::open(&file)
            .unwrap()
            .execute_batch(making)
            .unwrap();
        let before = fs::read(&file).unwrap();
        let error = Place::File(file.path().into())
            .open(Limits::default())
            .await
            .err()
            .unwrap();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(fs::read(&file).unwrap() == before);
    }
}

/// The fixture was written by `outflank serve`, and has every kind of event. Never edit it.
#[tokio::test]
async fn a_file_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rooms.sqlite");
    fs::write(&path, include_bytes!("version-1.sqlite")).unwrap();
    let store = Place::File(path).open(Limits::default()).await.unwrap();
    let mut rooms = Vec::new();
    for number in [0, 2] {
        let mut state = Room::default();
        for line in store.read(&room(number), 0).await.unwrap().lines {
            state.apply(serde_json::from_str(&line).unwrap()).unwrap();
        }
        rooms.push(state);
    }
    assert_eq!(rooms[0].seat_of(&token(1).key()), Some(Seat::Guest));
    assert_eq!(rooms[0].setup().unwrap().name.as_deref(), Some("Zoë"));
    assert_eq!(
        (rooms[0].log().len(), rooms[0].play().unwrap().number),
        (14, 2)
    );
    assert!(rooms[1].is_cancelled());
}
