use super::player::{Player, dial, play};
use super::server::{Server, rooms_file};
use crate::run;
use outflank_testkit::Redis;
use serde_json::{Value, json};
use std::fs;

fn look_around(server: &Server) {
    assert!(server.has_rooms() && server.ask("GET /rooms/v1").contains("no-store"));
    assert!(server.ask("POST /rooms/v1").contains(" 405 ") && server.is_healthy());
    let mut visitor = Player::new(server);
    let open = json!({"type": "open", "room": "AAAAAAAAAAAAAAAAAAAAAA", "token": visitor.token});
    assert_eq!(visitor.ask(&open)["code"], "no-room");
    assert_eq!(
        visitor.ask(&json!({"type": "join", "token": visitor.token}))["code"],
        "no-room"
    );
    assert_eq!(
        visitor.ask(&visitor.creation(json!({"initial": 1, "increment": 0})))["code"],
        "bad-clock"
    );
}

#[test]
fn nothing_is_written_until_a_room_is_made() {
    let server = Server::start(&[]);
    look_around(&server);
    assert_eq!(fs::read_dir(&server.home).unwrap().count(), 0);
    Player::pair(&server, &server, Value::Null);
    assert!(
        server
            .files()
            .iter()
            .any(|file| file.ends_with("rooms.sqlite"))
    );

    let Some(redis) = Redis::start() else { return };
    look_around(&Server::start(&["--rooms", &redis.url()]));
    assert_eq!(redis.ask("DBSIZE"), ":0");
}

#[test]
fn rooms_can_be_turned_off() {
    let server = Server::start(&["--no-rooms"]);
    assert!(!server.has_rooms() && server.is_healthy());
    assert!(dial(&server, &[]).is_err());
}

#[test]
fn a_clean_stop_tells_the_players_and_leaves_one_file_and_no_secret() {
    let mut server = Server::start(&["--verbose"]);
    let mut pair = Player::pair(&server, &server, Value::Null);
    play(&mut pair, 2);
    let token = pair[0].token.clone();
    assert_eq!(pair[0].ask(&json!({"type": token}))["code"], "bad-request");
    let (code, log) = server.stop();
    assert_eq!(code, Some(0), "{log}");
    assert!(
        log.contains("stored") && log.contains("BadRequest"),
        "{log}"
    );
    let [file] = &server.files()[..] else {
        panic!("{:?}", server.files())
    };
    let stored = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    assert_eq!(stored.matches(r#""moved""#).count(), 2);
    for player in &mut pair {
        let last = std::iter::repeat_with(|| player.hear()).find(|reply| reply["type"] != "update");
        assert_eq!(last.unwrap(), json!({"closed": 1_012}));
        assert!(!log.contains(&player.token) && !stored.contains(&player.token));
        assert!(!log.contains(player.state["room"].as_str().unwrap()));
    }
}

#[test]
fn a_place_that_cannot_hold_rooms_is_explained_and_left_alone() {
    let (folder, file) = rooms_file();
    let text = "These are my notes, and they are not a database.";
    fs::write(&file, text).unwrap();
    let redis = Redis::start();
    let wrong_password = redis
        .as_ref()
        .map(|redis| redis.url().replace("//", "//me:secret@"));
    let wrong_password = wrong_password
        .as_deref()
        .map(|url| (url, "cannot keep rooms in redis://127.0.0.1:"));
    let cases = [
        (&*file, "rooms.sqlite: file is not a database"),
        (folder.path().to_str().unwrap(), "it is a folder"),
        ("postgres://me:secret@127.0.0.1", "not at postgres://"),
        ("redis://me:secret@127.0.0.1:port", "must be like redis://"),
    ];
    for (place, cause) in cases.into_iter().chain(wrong_password) {
        let failed = run(&["--rooms", place, "--port", "0", "--no-open"], "");
        assert_eq!((failed.code, &*failed.out), (1, ""));
        assert!(
            failed.err.contains(cause) && !failed.err.contains("secret"),
            "{failed:?}"
        );
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    for options in [
        ["--limit", "chat=1"],
        ["--limit", "rooms=0"],
        ["--origin", "example.org"],
        ["--no-rooms", "--rooms=x"],
    ] {
        assert_eq!(run(&options, "").code, 2, "{options:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_game_is_served_even_if_the_usual_file_is_spoilt() {
    let mut server = Server::after("mkdir -p .local/share/outflank/rooms.sqlite", &[]);
    assert!(server.ask("GET /").contains(" 200 ") && !server.has_rooms());
    assert!(
        server
            .stop()
            .1
            .contains("Rooms are off: cannot keep rooms in")
    );
}
