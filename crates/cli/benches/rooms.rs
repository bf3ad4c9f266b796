//! Plays many games at once through `outflank serve`, and times each move from when it was due
//! until the other player has it. The server has its usual limits. Linux only, for `/proc`.

use clap::Parser;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt, stream};
use outflank_rules::{Color, Game};
use outflank_testkit::Redis;
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const PACE: Duration = Duration::from_secs(2);

#[derive(Parser)]
struct Args {
    /// The numbers of games to try
    #[arg(long, value_delimiter = ',', default_value = "200,2000")]
    games: Vec<u32>,
    /// Moves in each game
    #[arg(long, default_value_t = 50)]
    moves: u32,
    /// Use two servers on Valkey or Redis, with each game's players on different ones
    #[arg(long)]
    redis: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(place: &str) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_outflank"))
            .args([
                "--port",
                "0",
                "--no-open",
                "--proxies",
                "1",
                "--rooms",
                place,
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let address = line.unwrap().unwrap().split('/').nth(2).unwrap().into();
        Self { process, address }
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).unwrap()
    }

    fn peak_megabytes(&self) -> f64 {
        let status = self.read("status");
        let kibibytes = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:")
            .nth(1);
        kibibytes.unwrap().parse::<f64>().unwrap() * 1_024.0 / 1e6
    }

    fn processor_seconds(&self) -> f64 {
        let stat = self.read("stat");
        let ticks = stat.split(' ').skip(13).take(2);
        ticks
            .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
            .sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

struct Player(WebSocketStream<TcpStream>);

impl Player {
    /// Each passes for a client of its own.
    async fn connect(server: &Server, number: u32) -> Self {
        let mut request = format!("ws://{}/rooms/v1", server.address)
            .into_client_request()
            .unwrap();
        let address = Ipv4Addr::from_bits(10 << 24 | number).to_string();
        request
            .headers_mut()
            .insert("x-forwarded-for", address.parse().unwrap());
        let stream = TcpStream::connect(&server.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(1_024);
        Self(
            client_async_with_config(request, stream, Some(config))
                .await
                .unwrap()
                .0,
        )
    }

    async fn send(&mut self, request: Value) {
        self.0.send(request.to_string().into()).await.unwrap();
    }

    /// The first reply that contains this text. A refusal ends the benchmark.
    async fn wait_for(&mut self, wanted: &str) -> String {
        loop {
            let message = self.0.next().await.unwrap().unwrap();
            let text = message.to_text().unwrap();
            assert!(!text.contains("refused"), "{text}");
            if text.contains(wanted) {
                return text.into();
            }
        }
    }
}

async fn sit_down(servers: &[Server], number: u32) -> [Player; 2] {
    let token = |seat| format!("{:032x}", 2 * number + seat);
    let clock = json!({"initial": 600_000, "increment": 2_000});
    let mut host = Player::connect(&servers[0], 2 * number).await;
    host.send(json!({"type": "create", "token": token(0), "color": "black", "start": "usual", "clock": clock})).await;
    let update: Value = serde_json::from_str(&host.wait_for("created").await).unwrap();
    let mut guest = Player::connect(servers.last().unwrap(), 2 * number + 1).await;
    guest
        .send(json!({"type": "open", "room": update["room"]}))
        .await;
    guest.send(json!({"type": "join", "token": token(1)})).await;
    let mut pair = [host, guest];
    for player in &mut pair {
        player.wait_for("started").await;
    }
    pair
}

/// Also returns the players, so that they stay until every game is done.
async fn play(
    mut pair: [Player; 2],
    seed: u64,
    start: Instant,
    moves: u32,
) -> (Vec<Duration>, [Player; 2]) {
    let mut random = fastrand::Rng::with_seed(seed);
    let start = start + PACE.mul_f64(random.f64());
    let (mut game, mut delays) = (Game::new(), Vec::new());
    for index in 0..moves {
        let legal = Vec::from_iter(game.position().legal_moves());
        let Some(square) = random.choice(legal) else {
            break;
        };
        let mover = usize::from(game.play(square).unwrap().color == Color::White);
        let (due, after) = (start + PACE * index, index + 3);
        sleep_until(due).await;
        pair[mover]
            .send(json!({"type": "move", "after": after, "square": square.to_string()}))
            .await;
        let event = format!("\"events\":[{{\"n\":{},", after + 1);
        pair[1 - mover].wait_for(&event).await;
        delays.push(due.elapsed());
        pair[mover].wait_for(&event).await;
        // Each side checks its connection every 10 seconds.
        if index % 5 == seed as u32 % 5 {
            for player in &mut pair {
                player.send(json!({"type": "ping"})).await;
            }
        }
    }
    (delays, pair)
}

async fn measure(games: u32, args: &Args) {
    // Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let redis = args
        .redis
        .then(|| Redis::start().expect("--redis needs a server"));
    let servers = match &redis {
        Some(redis) => vec![Server::start(&redis.url()), Server::start(&redis.url())],
        None => vec![Server::start(
            folder.path().join("rooms.sqlite").to_str().unwrap(),
        )],
    };
    let total = |of: fn(&Server) -> f64| servers.iter().map(of).sum::<f64>();
    let seating = stream::iter(0..games).map(|number| sit_down(&servers, number));
    let pairs: Vec<_> = seating.buffer_unordered(32).collect().await;

    let (start, used) = (Instant::now(), total(Server::processor_seconds));
    let tasks = pairs
        .into_iter()
        .zip(0..)
        .map(|(pair, seed)| tokio::spawn(play(pair, seed, start, args.moves)));
    let played: Vec<_> = join_all(tasks)
        .await
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let used = total(Server::processor_seconds) - used;
    let mut delays: Vec<_> = played.iter().flat_map(|(delays, _)| delays).collect();
    delays.sort();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!(
        "{games:>6} {:>7} {:>7.1} {:>7.1} {:>7.1} {:>8.0} {:>9.1} {:>10.0}",
        delays.len(),
        at(0.5),
        at(0.99),
        at(1.0),
        total(Server::peak_megabytes),
        100.0 * used / start.elapsed().as_secs_f64(),
        used * 1e6 / delays.len() as f64,
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!(" games   moves  p50 ms  p99 ms  max ms  peak MB  % of core  µs a move");
    for &games in &args.games {
        measure(games, &args).await;
    }
}
