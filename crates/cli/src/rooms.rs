//! The options of `outflank serve` that concern rooms.

use anyhow::{Context, Result};
use directories::ProjectDirs;
use outflank_rooms::{Front, Limits, Origin, Place, Rooms};
use std::path::PathBuf;
use tracing_subscriber::filter::LevelFilter;

/// Files that the server may need beside its connections to rooms.
const SPARE_FILES: u64 = 128;

#[derive(clap::Args)]
#[group(id = "room-options")]
#[command(next_help_heading = "Rooms, for playing a friend at another device")]
pub struct Args {
    /// Where rooms are kept: an SQLite file, or a redis:// address that servers can share
    /// [default: a file in your data folder, made with the first room]
    #[arg(long, value_name = "FILE_OR_URL")]
    rooms: Option<PathBuf>,
    /// Serve the game without rooms
    #[arg(long, conflicts_with = "rooms")]
    no_rooms: bool,
    /// Only pages at this origin, such as https://example.org, may use rooms; may be repeated
    /// [default: the host that a request names]
    #[arg(long, value_name = "URL")]
    origin: Vec<Origin>,
    /// How many proxies stand in front; clients are then told apart by X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    proxies: u8,
    /// Change a limit: connections, client-connections, watchers, rate, client-rate, rooms,
    /// client-rooms, events or idle; may be repeated
    #[arg(long, value_name = "NAME=N", value_parser = checked_limit)]
    limit: Vec<String>,
    /// Log every stored event and every refusal, and not only trouble
    #[arg(long)]
    verbose: bool,
}

fn checked_limit(setting: &str) -> Result<String> {
    Limits::default().set(setting).map(|()| setting.into())
}

pub async fn start(args: Args) -> Result<Option<Rooms>> {
    if args.no_rooms {
        return Ok(None);
    }
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .with_max_level(if args.verbose {
            LevelFilter::DEBUG
        } else {
            LevelFilter::INFO
        })
        .init();
    let mut limits = Limits::default();
    args.limit
        .iter()
        .try_for_each(|setting| limits.set(setting))?;
    // With no file left, a connection could not even be refused.
    let wanted = 2 * u64::from(limits.connections) + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
    limits.connections =
        u64::from(limits.connections).min(files.saturating_sub(SPARE_FILES).max(files / 2)) as u32;
    let front = Front {
        origins: args.origin,
        proxies: args.proxies,
    };
    if let Some(place) = args.rooms {
        return Rooms::start(&Place::read(place)?, limits, front)
            .await
            .map(Some);
    }
    // Nobody asked for rooms, so the game is served even if they cannot be.
    let rooms = async { Rooms::start(&usual_place()?, limits, front).await }.await;
    Ok(rooms
        .inspect_err(|error| note!("Rooms are off: {error:#}. Choose a place with --rooms."))
        .ok())
}

fn usual_place() -> Result<Place> {
    let folders = ProjectDirs::from("", "", "Outflank").context("there is no home folder")?;
    Ok(Place::File(folders.data_local_dir().join("rooms.sqlite")))
}
