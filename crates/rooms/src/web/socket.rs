//! Carries a session over a WebSocket.

use crate::limits::MESSAGE_BYTES;
use crate::room::Refusal;
use crate::server::{Client, Hub, Session};
use futures_util::{SinkExt, StreamExt};
use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// Browsers answer pings even from a hidden tab, and proxies keep a connection that has them.
const PING: Duration = Duration::from_secs(10);
/// A connection that has said nothing, or taken nothing, for this long is closed.
const SILENCE: Duration = Duration::from_secs(15);
const FAREWELL: Duration = Duration::from_secs(1);

pub async fn serve<S: AsyncRead + AsyncWrite + Unpin>(hub: &Arc<Hub>, client: Client, stream: S) {
    // The default buffers are 128 KB each, for every connection.
    let config = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(4_096)
        .max_frame_size(Some(MESSAGE_BYTES))
        .max_message_size(Some(MESSAGE_BYTES));
    let mut socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
    let (mut session, mut replies) = Session::start(hub, client);
    let hang_up = session.peer.hang_up.clone();
    hang_up
        .run_until_cancelled(converse(&mut socket, &mut session, &mut replies))
        .await;
    drop(session);
    let code = if hub.stop.is_cancelled() {
        CloseCode::Restart
    } else {
        CloseCode::Normal
    };
    timeout(FAREWELL, take_leave(socket, replies, code))
        .await
        .ok();
}

/// Ends when the connection does.
async fn converse<S: AsyncRead + AsyncWrite + Unpin>(
    socket: &mut WebSocketStream<S>,
    session: &mut Session,
    replies: &mut mpsc::Receiver<String>,
) -> Option<()> {
    let mut heard = Instant::now();
    let mut pings = interval_at(heard + PING, PING);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            Some(reply) = replies.recv() => {
                timeout(SILENCE, send_all(socket, reply, replies)).await.ok()?.ok()?;
            }
            message = socket.next() => {
                heard = Instant::now();
                match message? {
                    Ok(Message::Text(text)) => session.receive(&text),
                    Ok(Message::Binary(_)) => session.receive(""),
                    Ok(Message::Close(_)) => return None,
                    Ok(_) => drop(session.count()),
                    Err(Error::Capacity(_)) => session.peer.refuse(None, Refusal::TooLarge { limit: MESSAGE_BYTES }),
                    Err(_) => return None,
                }
                if session.peer.hang_up.is_cancelled() {
                    return None;
                }
            }
            _ = pings.tick() => {
                if heard.elapsed() > SILENCE {
                    return None;
                }
                timeout(SILENCE, socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
            }
        }
    }
}

/// An update and its `done` go out in one packet.
async fn send_all<S: AsyncRead + AsyncWrite + Unpin>(
    socket: &mut WebSocketStream<S>,
    first: String,
    replies: &mut mpsc::Receiver<String>,
) -> Result<(), Error> {
    socket.start_send_unpin(first.into())?;
    // No reply is held across a wait, where it would be lost if this were cancelled.
    while !replies.is_empty() {
        poll_fn(|context| socket.poll_ready_unpin(context)).await?;
        if let Ok(reply) = replies.try_recv() {
            socket.start_send_unpin(reply.into())?;
        }
    }
    socket.flush().await
}

async fn take_leave<S: AsyncRead + AsyncWrite + Unpin>(
    mut socket: WebSocketStream<S>,
    mut replies: mpsc::Receiver<String>,
    code: CloseCode,
) -> io::Result<u64> {
    if let Ok(reply) = replies.try_recv() {
        send_all(&mut socket, reply, &mut replies).await.ok();
    }
    socket
        .close(Some(CloseFrame {
            code,
            reason: "".into(),
        }))
        .await
        .ok();
    socket.flush().await.ok();
    // To close with input unread would reset the connection, and the refusal might be lost.
    let stream = socket.get_mut();
    stream.shutdown().await?;
    io::copy(&mut stream.take(1 << 24), &mut io::sink()).await
}
