//! A client that does what the protocol says, over a network that does not.

use super::world::World;
use crate::room::Coordinate;
use crate::server::Session;
use outflank_rules::{Color, Game};
use serde_json::{Value, json};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// The time between a player's steps.
pub const STEP: u64 = 50;
/// Steps after which a request without an answer is sent again.
const PATIENCE: u64 = 12;

/// Messages on their way, each with the step at which it arrives.
struct Wire<T>(Vec<(u64, T)>);

impl<T: Clone> Wire<T> {
    /// Returns whether the message was lost.
    fn put(&mut self, world: &World, now: u64, message: T) -> bool {
        let (copies, delay) = match world.below(40) {
            _ if !world.stormy.get() => (1, 1),
            0 => (0, 1),
            1..4 => (3, 200),
            4..8 => (1, 20),
            _ => (1, 2),
        };
        self.0
            .extend((0..copies).map(|_| (now + world.below(delay) as u64, message.clone())));
        copies == 0
    }

    fn take(&mut self, now: u64) -> Vec<T> {
        self.0
            .extract_if(.., |(due, _)| *due <= now)
            .map(|(_, message)| message)
            .collect()
    }
}

pub struct Player<'a> {
    world: &'a World,
    /// The only server that it can reach, if there is just one.
    pub server: Option<usize>,
    pub token: String,
    /// What each connection begins with.
    pub greeting: Value,
    connection: Option<(Session, mpsc::Receiver<String>)>,
    greeted: bool,
    /// A late request may arrive on a later connection, which is worse than TCP ever does.
    up: Wire<String>,
    /// Replies are numbered, so that an old update does not pass for the present state.
    down: Wire<(u64, String)>,
    sent_down: u64,
    newest: u64,
    step: u64,
    pending: Option<Value>,
    pub events: Vec<Value>,
    /// The game in hand, and the seat to move in it.
    pub game: Option<(Game, &'static str)>,
    /// The latest update.
    pub state: Value,
    /// Every request that was sent, and every answer to one.
    pub requests: Vec<Value>,
    pub answers: Vec<Value>,
}

impl<'a> Player<'a> {
    pub fn new(world: &'a World, number: usize, mut greeting: Value) -> Self {
        let token = format!("{number:032x}");
        greeting["token"] = token.clone().into();
        Self {
            world,
            server: None,
            token,
            greeting,
            connection: None,
            greeted: false,
            up: Wire(Vec::new()),
            down: Wire(Vec::new()),
            sent_down: 0,
            newest: 0,
            step: 0,
            pending: None,
            events: Vec::new(),
            game: None,
            state: Value::Null,
            requests: Vec::new(),
            answers: Vec::new(),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.greeted && self.pending.is_none()
    }

    pub fn ask(&mut self, mut request: Value) {
        request["id"] = self.requests.len().into();
        request["after"] = self.events.len().into();
        self.requests.push(request.clone());
        self.up.put(self.world, self.step, request.to_string());
        self.pending = Some(request);
    }

    pub fn disconnect(&mut self) {
        (self.connection, self.greeted) = (None, false);
        self.down.0.clear();
    }

    pub fn step(&mut self) {
        self.step += 1;
        if self.step.is_multiple_of(PATIENCE) {
            self.try_again();
        }
        let Some((session, replies)) = &mut self.connection else {
            return;
        };
        self.up
            .take(self.step)
            .iter()
            .for_each(|text| session.receive(text));
        let mut broken = session.peer.hang_up.is_cancelled();
        while let Ok(text) = replies.try_recv() {
            // A lost reply is a broken connection: nothing else would tell of a last move.
            self.sent_down += 1;
            broken |= self.down.put(self.world, self.step, (self.sent_down, text));
        }
        for (number, text) in self.down.take(self.step) {
            broken |= !self.hear(number, serde_json::from_str(&text).unwrap());
        }
        if broken {
            self.disconnect();
        }
    }

    fn try_again(&mut self) {
        if self.connection.is_none() {
            self.connection = self
                .world
                .connect(self.server.unwrap_or_else(|| self.world.any_server()));
        }
        if !self.events.is_empty() {
            self.greeting = json!({"type": "open", "room": self.state["room"], "token": self.token, "after": self.events.len()});
        }
        let request = if self.greeted {
            self.pending.as_ref()
        } else {
            Some(&self.greeting)
        };
        if let Some(request) = request.filter(|_| self.connection.is_some()) {
            self.up.put(self.world, self.step, request.to_string());
        }
    }

    /// False if there is a gap in the log.
    fn hear(&mut self, number: u64, reply: Value) -> bool {
        if reply["type"] != "update" {
            let may_pass = reply["args"]["retry"].is_number() || reply["code"] == "bad-request";
            let is_its_answer = |request: &mut Value| request["id"] == reply["id"] && !may_pass;
            self.pending.take_if(is_its_answer);
            self.answers
                .extend(reply["id"].is_number().then_some(reply));
            return true;
        }
        for event in reply["events"].as_array().unwrap() {
            match (event["n"].as_u64().unwrap() as usize - 1).checked_sub(self.events.len()) {
                Some(0) => {
                    self.events.push(event.clone());
                    self.game = self.replay();
                }
                Some(_) => return false,
                None => assert!(self.events.contains(event), "history changed: {event}"),
            }
        }
        if number > self.newest {
            (self.newest, self.state, self.greeted) = (number, reply, true);
        }
        true
    }

    fn replay(&self) -> Option<(Game, &'static str)> {
        let start = self
            .events
            .iter()
            .rposition(|event| event["type"] == "started")?;
        let mut game = Game::new();
        let square = |name: &Value| {
            Coordinate::read(name.as_str().unwrap().as_bytes())
                .unwrap()
                .0
        };
        let mover = |game: &Game| {
            let black_moves = game.position().to_move() == Color::Black;
            if black_moves == (self.events[start]["black"] == "host") {
                "host"
            } else {
                "guest"
            }
        };
        for event in &self.events[start..] {
            match event["type"].as_str().unwrap() {
                "started" => {
                    for name in event["opening"].as_array().unwrap() {
                        game.play(square(name)).unwrap();
                    }
                }
                "moved" => {
                    assert_eq!(event["by"], mover(&game));
                    game.play(square(&event["square"])).unwrap();
                }
                "taken-back" => game.truncate(event["moves"].as_u64().unwrap() as usize),
                "ended" => return None,
                _ => {}
            }
        }
        let mover = mover(&game);
        Some((game, mover))
    }

    pub fn make_a_move(&mut self) {
        let (game, _) = self.game.as_ref().unwrap();
        let squares = Vec::from_iter(game.position().legal_moves());
        let square = squares[self.world.below(squares.len())];
        self.ask(json!({"type": "move", "square": square.to_string()}));
    }
}

/// Lets time pass with these players connected.
pub async fn live(players: &mut [Player<'_>], milliseconds: u64) {
    let start = Instant::now();
    for step in 1..=milliseconds / STEP {
        sleep_until(start + Duration::from_millis(step * STEP)).await;
        players.iter_mut().for_each(Player::step);
    }
}
