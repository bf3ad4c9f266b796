use super::player::{Player, agree, mover, play};
use super::server::{Server, eventually, rooms_file};
use outflank_testkit::Redis;
use serde_json::{Value, json};

fn long_clock() -> Value {
    json!({"initial": 600_000, "increment": 2_000})
}

fn assert_finished(pair: &[Player; 2]) {
    assert!(pair[0].game().outcome().is_some());
    assert_eq!(pair[0].events.last().unwrap()["reason"], "counted");
}

/// Each server is killed with a move on its way, which is then repeated on the next.
fn a_game_outlives_its_servers(place: &str) {
    let mut server = Server::start(&["--rooms", place]);
    let mut pair = Player::pair(&server, &server, long_clock());
    for round in 1..=4 {
        play(&mut pair, 9);
        let player = mover(&mut pair);
        let request = player.some_move();
        player.send(&request);
        drop(server);
        server = Server::start(&["--rooms", place]);
        player.reconnect(&server);
        player.insist(request);
        pair.iter_mut().for_each(|player| player.reconnect(&server));
        agree(&mut pair);
        assert_eq!(pair[0].game().moves().len(), 10 * round);
    }
    play(&mut pair, 20);
    assert_finished(&pair);
    assert_eq!(pair[0].visitor(&server).events, pair[1].events);
}

#[test]
fn a_game_in_sqlite_outlives_its_servers() {
    a_game_outlives_its_servers(&rooms_file().1);
}

#[test]
fn a_game_in_redis_outlives_its_servers() {
    let Some(redis) = Redis::start() else { return };
    a_game_outlives_its_servers(&redis.url());
}

fn two_servers_share_moves_presence_and_flags(place: &str) {
    let [one, other] = [(); 2].map(|()| Server::start(&["--rooms", place]));
    let mut pair = Player::pair(&one, &other, long_clock());
    play(&mut pair, 6);
    let sees_guest = |is_there| move |host: &Player| host.state["present"]["guest"] == is_there;
    pair[0].until(sees_guest(true));
    pair[1].socket.close(None).unwrap();
    pair[0].until(sees_guest(false));
    pair[1].reconnect(&other);
    pair[0].until(sees_guest(true));

    let mut hasty = Player::pair(&one, &other, json!({"initial": 1_000, "increment": 0}));
    play(&mut hasty, 2);
    hasty[1].until(|guest| guest.events.last().unwrap()["reason"] == "time");
    assert_eq!(hasty[1].events.last().unwrap()["winner"], "guest");
    assert_eq!(hasty[1].state["clock"]["host"], 0);

    // The guest's clock waits while their server is gone.
    play(&mut pair, 1);
    drop(other);
    pair[0].until(|host| sees_guest(false)(host) && host.state["clock"]["running"].is_null());
    pair[1].reconnect(&one);
    assert_eq!(pair[1].events.last().unwrap()["type"], "excused");
    play(&mut pair, 60);
    assert_finished(&pair);
}

#[test]
fn two_servers_share_redis() {
    let Some(redis) = Redis::start() else { return };
    two_servers_share_moves_presence_and_flags(&redis.url());
}

/// As happens when `outflank serve` runs on two ports.
#[test]
fn two_servers_share_a_file() {
    two_servers_share_moves_presence_and_flags(&rooms_file().1);
}

#[test]
fn games_wait_for_a_redis_that_is_killed_or_full() {
    let Some(mut redis) = Redis::start() else {
        return;
    };
    let [one, other] = [(); 2].map(|()| Server::start(&["--rooms", &redis.url()]));
    let mut pair = Player::pair(&one, &other, long_clock());
    let is_refused = |pair: &mut [Player; 2]| {
        let player = mover(pair);
        player.ask(&player.some_move())["code"] == "unavailable"
    };
    play(&mut pair, 10);
    redis.kill();
    assert!(is_refused(&mut pair) && !one.is_healthy());
    redis.restart();
    play(&mut pair, 10);
    redis.ask("CONFIG SET maxmemory 1");
    assert!(is_refused(&mut pair));
    assert_eq!(pair[0].visitor(&other).game().moves().len(), 20);
    redis.ask("CONFIG SET maxmemory 0");
    play(&mut pair, 40);
    assert_finished(&pair);
    eventually(|| one.is_healthy() && other.is_healthy());
}

#[test]
fn a_full_disk_loses_nothing_that_was_acknowledged() {
    let (_folder, file) = rooms_file();
    // No file may grow past this many blocks, and a write that tries to is an error.
    let full = "trap '' XFSZ; ulimit -f 160";
    let server = Server::after(
        full,
        &[
            "--rooms",
            &file,
            "--limit",
            "client-rooms=9999",
            "--limit",
            "client-rate=9999",
        ],
    );
    let mut pair = Player::pair(&server, &server, long_clock());
    play(&mut pair, 10);
    let mut hosts = Vec::new();
    let refusal = loop {
        let mut host = Player::new(&server);
        let reply = host.ask(&host.creation(Value::Null));
        if reply["type"] != "done" {
            break reply;
        }
        hosts.push(host.reopening());
    };
    assert_eq!(refusal["code"], "unavailable");
    assert!(hosts.len() > 10 && !server.is_healthy());
    assert!(server.ask("GET /").contains(" 200 "));
    assert_eq!(pair[0].visitor(&server).events, pair[0].events);

    drop(server);
    let server = Server::start(&["--rooms", &file, "--limit", "client-rate=9999"]);
    for mut opening in hosts {
        opening["after"] = 0.into();
        let mut host = Player::new(&server);
        host.insist(opening);
        assert_eq!(host.state["you"], "host");
    }
    pair.iter_mut().for_each(|player| player.reconnect(&server));
    play(&mut pair, 50);
    assert_finished(&pair);
}

#[test]
fn a_reader_that_stops_is_dropped_and_holds_nobody_up() {
    let server = Server::start(&["--limit", "client-rate=1000000", "--limit", "rate=1000000"]);
    let mut pair = Player::pair(&server, &server, long_clock());
    play(&mut pair, 40);
    let mut slow = pair[0].visitor(&server);
    // It asks for the whole log again and again, until the buffers are full and it is dropped.
    let request = json!({"type": "open", "room": slow.state["room"]}).to_string();
    let asking =
        std::thread::spawn(move || while slow.socket.send(request.as_str().into()).is_ok() {});
    play(&mut pair, 20);
    assert_finished(&pair);
    eventually(|| asking.is_finished());
}
