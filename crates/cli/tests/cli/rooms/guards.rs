use super::player::{Headers, Player, dial, play};
use super::server::{Server, eventually};
use serde_json::{Value, json};

fn refusal(reply: Value) -> (String, Value) {
    assert_eq!(reply["type"], "refused", "{reply}");
    (
        reply["code"].as_str().unwrap().into(),
        reply["args"].clone(),
    )
}

#[test]
fn only_a_seats_token_moves_and_names_stay_text() {
    let server = Server::start(&[]);
    let mut host = Player::new(&server);
    let name = "<img src=x> \"';-- 太郎";
    let mut creation = host.creation(Value::Null);
    creation["name"] = name.into();
    host.insist(creation);
    let [mut guest, mut late] = [(); 2].map(|()| host.visitor(&server));
    assert_eq!(
        (&guest.events[0]["name"], guest.events.len()),
        (&name.into(), 1)
    );
    guest.insist(json!({"type": "join", "token": guest.token}));
    let taken = late.ask(&json!({"type": "join", "token": late.token, "id": 7}));
    assert_eq!(
        taken,
        json!({"type": "refused", "id": 7, "code": "seat-taken", "args": {}})
    );

    let first = guest.some_move();
    late.reconnect(&server);
    assert_eq!(late.state["you"], Value::Null);
    assert_eq!(late.ask(&first)["code"], "not-seated");
    assert_eq!(guest.ask(&first)["code"], "not-your-turn");
    assert_eq!(Player::new(&server).ask(&first)["code"], "bad-request");
    assert_eq!(host.ask(&first)["n"], 4);
    late.until(|late| late.events.len() == 4);
    let fields = |event: &Value| Vec::from_iter(event.as_object().unwrap().keys().cloned());
    assert_eq!(fields(&late.events[1]), ["at", "n", "name", "type"]);
    assert_eq!(
        fields(&late.events[3]),
        ["at", "by", "left", "n", "spent", "square", "type"]
    );
}

#[test]
fn what_is_no_request_is_refused_and_the_connection_goes_on() {
    let server = Server::start(&[]);
    let [mut host, _guest] = Player::pair(&server, &server, Value::Null);
    for request in [
        json!(null),
        json!({"type": "chat"}),
        json!({"type": "move", "after": 3}),
        json!({"type": "move", "after": -1, "square": "d3"}),
        json!({"type": "move", "after": 3, "square": "i9"}),
        json!({"type": "move", "after": 3, "square": "é"}),
        json!({"type": "join", "token": "1234"}),
    ] {
        assert_eq!(host.ask(&request)["code"], "bad-request", "{request}");
    }
    assert_eq!(
        host.ask(&json!({"type": "move", "after": u64::MAX, "square": "d3"}))["code"],
        "stale"
    );
    assert_eq!(
        host.ask(&json!({"type": "ping", "later": 1})),
        json!({"type": "pong"})
    );
    for room in ["", "../x", "AAAAAAAAAAAAAAAAAAAAAA"] {
        assert_eq!(
            host.ask(&json!({"type": "open", "room": room}))["code"],
            "no-room"
        );
    }
}

#[test]
fn pages_of_other_origins_are_refused() {
    let allows = |server: &Server, headers: Headers| match dial(server, headers) {
        Ok(_) => true,
        Err(403) => false,
        Err(status) => panic!("{status}"),
    };
    let server = Server::start(&[]);
    assert!(allows(
        &server,
        &[("origin", &format!("http://{}", server.address))]
    ));
    for origin in [
        "http://127.0.0.1:1",
        "http://127.0.0.1",
        "https://example.org",
        "null",
        "",
    ] {
        assert!(!allows(&server, &[("origin", origin)]), "{origin}");
    }
    let ours = ("origin", "https://example.org");
    assert!(allows(&server, &[ours, ("host", "Example.org:443")]));
    assert!(allows(
        &server,
        &[ours, ("x-forwarded-host", "example.org")]
    ));
    assert!(!allows(
        &server,
        &[ours, ("host", "example.org.example.net")]
    ));

    let server = Server::start(&["--origin", "https://example.org/"]);
    assert!(allows(&server, &[ours]));
    for other in ["http://example.org", "https://example.net"] {
        let host = other.rsplit('/').next().unwrap();
        assert!(!allows(&server, &[("origin", other), ("host", host)]));
    }
}

#[test]
fn a_large_message_is_refused() {
    let server = Server::start(&[]);
    let mut player = Player::new(&server);
    let ping = |size: usize| json!({"type": "ping", "x": " ".repeat(size - 22)});
    assert_eq!(player.ask(&ping(1_024))["type"], "pong");
    for size in [1_025, 200_000] {
        let mut player = Player::new(&server);
        assert_eq!(
            refusal(player.ask(&ping(size))),
            ("too-large".into(), json!({"limit": 1_024}))
        );
        assert_eq!(player.hear(), json!({"closed": 1_000}));
    }
}

fn from(server: &Server, addresses: &str) -> Player {
    Player::with(server, &[("x-forwarded-for", addresses)])
}

#[test]
fn connections_are_limited_for_each_client_each_room_and_in_all() {
    let limits = [
        "--limit",
        "client-connections=1",
        "--limit",
        "connections=4",
        "--limit",
        "watchers=1",
    ];
    let server = Server::start(&[&limits[..], &["--proxies", "1"]].concat());
    let ping = json!({"type": "ping"});
    let too_many = |scope, limit| {
        (
            "too-many-connections".into(),
            json!({"scope": scope, "limit": limit}),
        )
    };
    let admitted = |addresses| {
        let mut player = from(&server, addresses);
        assert_eq!(player.ask(&ping)["type"], "pong");
        player
    };
    let [mut host, mut watcher] = ["192.0.2.1", "2001:db8::1"].map(admitted);
    for same in [
        "192.0.2.9, 192.0.2.1",
        "::ffff:192.0.2.1",
        "192.0.2.1:4000",
        "2001:db8::2",
    ] {
        assert_eq!(
            refusal(from(&server, same).ask(&ping)),
            too_many("client", 1),
            "{same}"
        );
    }
    let [mut second, mut tab] = ["192.0.2.2", "192.0.2.3"].map(admitted);
    assert_eq!(
        refusal(from(&server, "192.0.2.4").ask(&ping)),
        too_many("server", 4)
    );

    host.insist(host.creation(Value::Null));
    let watch = json!({"type": "open", "room": host.state["room"]});
    watcher.insist(watch.clone());
    assert_eq!(refusal(second.ask(&watch)), too_many("room", 1));
    tab.insist(host.creation(Value::Null));
    eventually(|| from(&server, "192.0.2.2").ask(&ping)["type"] == "pong");

    // Without `--proxies`, a client cannot pass for another.
    let server = Server::start(&limits);
    let mut first = from(&server, "192.0.2.1");
    first.ask(&ping);
    assert_eq!(
        refusal(from(&server, "192.0.2.2").ask(&ping)),
        too_many("client", 1)
    );
}

#[test]
fn rooms_are_limited_for_each_client_and_in_all() {
    let server = Server::start(&[
        "--proxies",
        "1",
        "--limit",
        "client-rooms=1",
        "--limit",
        "rooms=2",
    ]);
    let create = |address| {
        let mut host = from(&server, address);
        let creation = host.creation(Value::Null);
        host.ask(&creation);
        host.ask(&creation)
    };
    let too_many = |scope, limit| {
        (
            "too-many-rooms".into(),
            json!({"scope": scope, "limit": limit}),
        )
    };
    assert_eq!(create("192.0.2.1")["type"], "done");
    assert_eq!(refusal(create("192.0.2.1")), too_many("client", 1));
    assert_eq!(create("192.0.2.2")["type"], "done");
    assert_eq!(refusal(create("192.0.2.3")), too_many("server", 2));
}

#[test]
fn a_flood_is_refused_and_then_cut_off_while_others_play() {
    let server = Server::start(&["--proxies", "1", "--limit", "client-rate=10"]);
    let mut pair = Player::pair(&server, &server, Value::Null);
    let mut flooder = from(&server, "192.0.2.1");
    for _ in 0..1_000 {
        flooder.socket.write(r#"{"type":"ping"}"#.into()).unwrap();
    }
    flooder.socket.flush().unwrap();
    let replies =
        std::iter::repeat_with(|| flooder.hear()).take_while(|reply| reply["closed"].is_null());
    let (pongs, refusals): (Vec<_>, Vec<_>) = replies.partition(|reply| reply["type"] == "pong");
    assert!(pongs.len() >= 19 && refusals.len() > pongs.len());
    assert!(
        refusals
            .iter()
            .all(|it| it["code"] == "too-fast" && it["args"]["retry"].is_u64())
    );
    play(&mut pair, 4);
}

#[test]
fn an_idle_room_expires() {
    let server = Server::start(&["--limit", "idle=2"]);
    let mut host = Player::new(&server);
    host.insist(host.creation(Value::Null));
    let last = std::iter::repeat_with(|| host.hear()).find(|reply| reply["type"] != "update");
    assert_eq!(last.unwrap()["code"], "no-room");
    assert_eq!(
        Player::new(&server).ask(&host.reopening())["code"],
        "no-room"
    );
}
