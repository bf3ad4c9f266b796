//! What is charged to a player when things fail, and what is not.

use super::player::{Player, live};
use super::world::{World, pass};
use serde_json::{Value, json};
use std::ops::RangeInclusive;

const INITIAL: u64 = 30_000;
/// Several times as long as a clock, and yet within the grace for a dead server's players.
const LONG: u64 = 50_000;

/// A game in which the host, on server 0, has thought for about 10 seconds about its second move.
/// The guest is on the last server.
async fn thinking(world: &World, servers: usize) -> [Player<'_>; 2] {
    let clock = json!({"initial": INITIAL, "increment": 0});
    let mut host = [Player::new(
        world,
        0,
        json!({"type": "create", "color": "black", "start": "usual", "clock": clock}),
    )];
    host[0].server = Some(0);
    live(&mut host, 1_000).await;
    let [host] = host;
    let mut guest = Player::new(
        world,
        1,
        json!({"type": "open", "room": host.state["room"]}),
    );
    guest.server = Some(servers - 1);
    let mut pair = [host, guest];
    live(&mut pair, 1_000).await;
    pair[1].ask(json!({"type": "join", "token": pair[1].token}));
    for index in 0..2 {
        live(&mut pair, 1_000).await;
        pair[index].make_a_move();
    }
    live(&mut pair, 10_000).await;
    pair
}

fn last<'a>(player: &'a Player) -> &'a Value {
    player.events.last().unwrap()
}

/// The host moves 5 seconds after the trouble ends, so it has thought for 15.
async fn assert_charged(pair: &mut [Player<'_>; 2], expected: RangeInclusive<u64>) {
    live(pair, 5_000).await;
    assert_eq!(pair[1].state["clock"]["running"], "host");
    pair[0].make_a_move();
    live(pair, 1_000).await;
    let spent = last(&pair[1])["spent"].as_u64().unwrap();
    assert!(expected.contains(&spent), "{spent}");
    assert_eq!(last(&pair[1])["left"], INITIAL - spent);
}

/// Never more than was thought; less by the time that it takes to notice and to reconnect.
const FAIR: RangeInclusive<u64> = 12_000..=15_000;

#[tokio::test(start_paused = true)]
async fn time_is_charged_truly_when_nothing_fails() {
    for (seed, servers) in [(1, 1), (1, 2), (2, 2), (3, 2)] {
        assert_charged(
            &mut thinking(&World::new(seed, servers), servers).await,
            14_950..=15_050,
        )
        .await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_dead_server_costs_nothing() {
    for (servers, downtime) in [(1, 500), (1, 1_000_000), (2, LONG)] {
        let world = World::new(1, servers);
        let mut pair = thinking(&world, servers).await;
        world.kill(0);
        live(&mut pair, downtime).await;
        world.start(0);
        assert_charged(&mut pair, FAIR).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_store_that_is_down_costs_nothing() {
    let world = World::new(1, 2);
    let mut pair = thinking(&world, 2).await;
    world.disk().down = true;
    live(&mut pair, 200_000).await;
    assert_eq!(pair[0].state["clock"]["running"], Value::Null);
    world.disk().down = false;
    assert_charged(&mut pair, FAIR).await;
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_cut_off_costs_nothing() {
    let world = World::new(1, 2);
    let mut pair = thinking(&world, 2).await;
    world.cut(0, true);
    live(&mut pair, LONG).await;
    assert_eq!(pair[1].state["present"]["host"], false);
    world.cut(0, false);
    assert_charged(&mut pair, FAIR).await;
    assert_eq!(pair[1].state["present"]["host"], true);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_a_full_disk_holds_up_costs_nothing() {
    let world = World::new(1, 1);
    let mut pair = thinking(&world, 1).await;
    world.disk().full = true;
    pair[0].make_a_move();
    live(&mut pair, LONG).await;
    world.disk().full = false;
    live(&mut pair, 5_000).await;
    let spent = last(&pair[1])["spent"].as_u64().unwrap();
    assert!((9_000..=10_100).contains(&spent), "{spent}");
}

#[tokio::test(start_paused = true)]
async fn a_flag_waits_for_a_server_that_died_just_before_it() {
    let world = World::new(1, 2);
    let mut pair = thinking(&world, 2).await;
    live(&mut pair, 19_500).await;
    world.kill(0);
    live(&mut pair, 59_000).await;
    assert_eq!(last(&pair[1])["type"], "moved");
    live(&mut pair, 3_000).await;
    assert_eq!(last(&pair[1])["reason"], "time");
}

#[tokio::test(start_paused = true)]
async fn a_player_who_is_back_is_not_excused_again() {
    let world = World::new(1, 1);
    let mut pair = thinking(&world, 1).await;
    world.start(0);
    live(&mut pair, 5_000).await;
    pair[0].disconnect();
    live(&mut pair[1..], 5_000).await;
    assert_charged(&mut pair, 23_000..=25_000).await;
}

#[tokio::test(start_paused = true)]
async fn leaving_does_not_stop_the_clock() {
    let world = World::new(1, 2);
    let mut pair = thinking(&world, 2).await;
    pair.iter_mut().for_each(Player::disconnect);
    pair[0].make_a_move();
    pass(20_500).await;
    live(&mut pair, 2_000).await;
    assert_eq!(
        (&last(&pair[0])["reason"], &last(&pair[0])["winner"]),
        (&json!("time"), &json!("guest"))
    );
    assert_eq!(pair[0].answers.last().unwrap()["code"], "game-over");
}

#[tokio::test(start_paused = true)]
async fn a_store_that_forgets_a_room_closes_it() {
    let world = World::new(1, 1);
    let mut pair = thinking(&world, 1).await;
    world.disk().logs.clear();
    pair[0].make_a_move();
    live(&mut pair, 2_000).await;
    assert!(pair.iter().all(|player| !player.is_ready()));
    assert!(world.disk().logs.values().all(Vec::is_empty));
}
