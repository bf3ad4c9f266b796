//! Whole games while messages are dropped, repeated, delayed and reordered, and while servers
//! and the store fail. `SIMULATION_SEEDS=1000` runs more than the checks do.

use super::player::{Player, STEP, live};
use super::world::World;
use crate::room::{Entry, RoomId, Token};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const ROOMS: usize = 2;
/// A host, two who would be the guest, and a second tab of the host's.
const PEOPLE: usize = 4;
const STORM_MS: u64 = 150_000;

fn people(world: &World, room: usize) -> [Player<'_>; PEOPLE] {
    let clock = match world.below(3) {
        0 => Value::Null,
        1 => json!({"initial": 8_000, "increment": 500}),
        _ => json!({"initial": 600_000, "increment": 0}),
    };
    let start = ["usual", "balanced"][world.below(2)];
    let create = json!({"type": "create", "color": "random", "start": start, "clock": clock});
    let host = room * PEOPLE;
    let open =
        json!({"type": "open", "room": Token::try_from(format!("{host:032x}")).unwrap().room()});
    [(0, &create), (1, &open), (2, &open), (0, &open)]
        .map(|(person, greeting)| Player::new(world, host + person, greeting.clone()))
}

fn act(world: &World, player: &mut Player) {
    let you = player.state["you"].clone();
    let offer = |kind| json!({"type": "offer", "kind": kind});
    let mover = player.game.as_ref().map(|&(_, mover)| mover);
    let request = match (mover, world.below(400)) {
        _ if player.events.len() == 1 && you.is_null() => {
            json!({"type": "join", "token": player.token})
        }
        (_, 0..40) if player.state["offer"].is_object() => {
            json!({"type": "answer", "accept": world.below(2) == 0})
        }
        (None, 40..60) => offer("rematch"),
        (Some(_), 60) if world.below(8) == 0 => json!({"type": "resign"}),
        (Some(_), 61) if world.below(4) == 0 => offer("draw"),
        (Some(_), 62) => offer("take-back"),
        // Now and then a watcher tries too, or the side that is not to move.
        (Some(mover), chance @ 100..) if you == mover || chance == 100 => {
            return player.make_a_move();
        }
        _ => return,
    };
    player.ask(request);
}

fn strike(world: &World, players: &mut [Player]) {
    match world.below(1_000) {
        0..3 => world.kill(world.any_server()),
        3..10 => world.start(world.any_server()),
        10 => world.cut(world.any_server(), true),
        11..25 => world.cut(world.any_server(), false),
        25 => world.disk().down = true,
        26 => world.disk().full = true,
        27..45 => world.disk().down = false,
        45..60 => world.disk().full = false,
        60..100 => players[world.below(players.len())].disconnect(),
        _ => {}
    }
}

/// Returns the stored events, without their Unix times.
fn check(world: &World, people: &[Player]) -> Vec<Value> {
    let room = RoomId::read(people[0].state["room"].as_str().unwrap()).unwrap();
    let log: Vec<Entry> = world.disk().logs[&room]
        .iter()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let stored: Vec<Value> = log.iter().map(|entry| json!(entry.event)).collect();
    let seats = Vec::from_iter(people.iter().map(|person| person.state["you"].as_str()));
    assert!(matches!(
        seats[..],
        [Some("host"), Some("guest"), None, Some("host")]
            | [Some("host"), None, Some("guest"), Some("host")]
    ));

    let mut acknowledged = BTreeSet::new();
    for person in people {
        // Everyone has the whole of the stored log, and sees who is there.
        let mut seen = person.events.clone();
        for event in &mut seen {
            event
                .as_object_mut()
                .unwrap()
                .retain(|field, _| field != "n" && field != "at");
        }
        assert_eq!(seen, stored);
        assert_eq!(
            person.state["present"],
            json!({"host": true, "guest": true})
        );
        assert!(person.is_ready());

        // Each acknowledged move is where it was said to be, however often it was sent.
        let mut places = BTreeMap::new();
        for answer in person
            .answers
            .iter()
            .filter(|answer| answer["type"] == "done")
        {
            let (id, n) = (
                answer["id"].as_u64().unwrap() as usize,
                answer["n"].as_u64().unwrap() as usize,
            );
            assert_eq!(
                *places.entry(id).or_insert(n),
                n,
                "carried out twice: {}",
                person.requests[id]
            );
            if person.requests[id]["type"] == "move" {
                let index = n - 1 - usize::from(stored[n - 1]["type"] == "ended");
                assert_eq!(stored[index]["square"], person.requests[id]["square"]);
                assert_eq!(stored[index]["by"], person.state["you"]);
                acknowledged.insert(index);
            }
        }
    }
    // And no request made two moves.
    let mut unspent: Vec<_> = people
        .iter()
        .flat_map(|person| {
            person
                .requests
                .iter()
                .map(|request| (&person.state["you"], request))
        })
        .collect();
    for (index, event) in stored
        .iter()
        .enumerate()
        .filter(|(_, event)| event["type"] == "moved")
    {
        let moves = |events: &[Value]| {
            events.iter().any(|it| {
                ["moved", "taken-back", "started"].contains(&it["type"].as_str().unwrap())
            })
        };
        let made_it = |&(seat, request): &(&Value, &Value)| {
            let unseen = stored.get(request["after"].as_u64().unwrap() as usize..index);
            *seat == event["by"]
                && request["square"] == event["square"]
                && unseen.is_some_and(|it| !moves(it))
        };
        unspent.swap_remove(
            unspent
                .iter()
                .position(made_it)
                .expect("a move that nobody asked for there"),
        );
    }
    assert!(!acknowledged.is_empty());
    stored
}

async fn storm(seed: u64) -> Vec<Value> {
    let servers = 1 + seed as usize % 3;
    let world = World::new(seed, servers);
    let mut players: Vec<_> = (0..ROOMS).flat_map(|room| people(&world, room)).collect();
    world.stormy.set(true);
    world.disk().faults = 5;
    for _ in 0..STORM_MS / STEP {
        live(&mut players, STEP).await;
        strike(&world, &mut players);
        players
            .iter_mut()
            .filter(|player| player.is_ready())
            .for_each(|player| act(&world, player));
    }
    world.stormy.set(false);
    {
        let mut disk = world.disk();
        (disk.down, disk.full, disk.faults) = (false, false, 0);
    }
    // The survivors are left running, so that what they have missed would show.
    for server in 0..servers {
        world.cut(server, false);
        if world.connect(server).is_none() {
            world.start(server);
        }
    }
    live(&mut players, 40_000).await;
    // A flag may have fallen this instant.
    while players.chunks(PEOPLE).any(|room| {
        room[0].state["clock"]["running"]
            .as_str()
            .is_some_and(|seat| room[0].state["clock"][seat].as_u64() < Some(100_000))
    }) {
        live(&mut players, 1_000).await;
    }
    live(&mut players, 1_000).await;
    players
        .chunks(PEOPLE)
        .flat_map(|people| check(&world, people))
        .collect()
}

fn run(seed: u64) -> Vec<Value> {
    println!("seed {seed}");
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime
        .enable_time()
        .start_paused(true)
        .build()
        .unwrap()
        .block_on(storm(seed))
}

#[test]
fn nothing_acknowledged_is_lost_or_doubled_and_everyone_agrees() {
    let seeds = std::env::var("SIMULATION_SEEDS").map_or(12, |count| count.parse().unwrap());
    let mut tally = BTreeMap::<String, usize>::new();
    for event in (0..seeds).flat_map(run) {
        let kind = event["reason"].as_str().or(event["type"].as_str());
        *tally.entry(kind.unwrap().into()).or_default() += 1;
    }
    println!("{tally:?}");
    for kind in [
        "counted",
        "time",
        "resigned",
        "agreed",
        "taken-back",
        "declined",
        "excused",
    ] {
        assert!(tally.contains_key(kind), "the storm never came to `{kind}`");
    }
}

#[test]
fn a_seed_repeats_its_run() {
    assert!(run(2) == run(2));
}
