//! `outflank serve`: the listening socket.

use crate::respond::respond;
use crate::rooms;
use anyhow::{Context, Result, anyhow};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use outflank_rooms::Rooms;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::timeout;

const DEFAULT_HOST: &str = "127.0.0.1";
const DEFAULT_PORT: u16 = 8864;
/// How long a clean stop may take.
const STOPPING: Duration = Duration::from_secs(5);

/// Serve the game and open it in a browser (the default command)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank serve --port 9000 --no-open")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices connect
    #[arg(long, value_name = "H", default_value = DEFAULT_HOST)]
    host: String,
    /// The port; 0 takes any free one. Saved games belong to the address, port included
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    rooms: rooms::Args,
}

pub fn run(args: Args) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = listen(args.host.trim_matches(['[', ']']), args.port)?;
        let rooms = rooms::start(args.rooms).await?.map(Arc::new);
        let asked_to_stop = stop_signal()?;
        announce(&listener, args.no_open)?;
        tokio::select! {
            failure = accept(listener, rooms.clone()) => failure?,
            () = asked_to_stop => {}
        }
        match rooms {
            Some(rooms) => timeout(STOPPING, rooms.stop())
                .await
                .context("the store of rooms did not close")?,
            None => Ok(()),
        }
    })
}

fn announce(listener: &TcpListener, no_open: bool) -> Result<()> {
    let mut address = listener.local_addr()?;
    let everywhere = address.ip().is_unspecified();
    if everywhere && address.is_ipv4() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    } else if everywhere {
        address.set_ip(std::net::Ipv6Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    // The game is still worth serving when nobody reads the output.
    say!("Outflank is at {url}").ok();
    if everywhere {
        note!(
            "Other devices can use this machine's address with port {}.",
            address.port()
        );
    }
    note!("Press Ctrl-C to stop.");
    if !no_open && open::that_detached(&url).is_err() {
        note!("No browser could be started: open the address yourself.");
    }
    Ok(())
}

/// Listens from now on, so that a signal sent on seeing the address is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn listen(host: &str, port: u16) -> Result<TcpListener> {
    TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {port} on {host} is in use, perhaps by another Outflank. Stop that program or choose \
             another port with --port (saved games stay with the address where they were played)"
        ),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })
}

async fn accept(listener: TcpListener, rooms: Option<Arc<Rooms>>) -> Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of file descriptors, until idle connections time out.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        stream.set_nodelay(true).ok();
        let rooms = rooms.clone();
        let service = service_fn(move |request| {
            let rooms = rooms.clone();
            async move { respond(request, rooms.as_deref(), peer.ip()).await }
        });
        tokio::spawn(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .serve_connection(TokioIo::new(stream), service)
                .with_upgrades(),
        );
    }
}
