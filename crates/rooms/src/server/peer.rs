//! The sending half of a connection.

use super::gate::Client;
use crate::protocol::Reply;
use crate::room::Refusal;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

/// Replies that may wait for one reader.
const BACKLOG: usize = 256;

pub struct Peer {
    pub client: Client,
    outbox: mpsc::Sender<String>,
    /// Once cancelled, the connection is closed after what is in the outbox.
    pub hang_up: CancellationToken,
}

impl Peer {
    pub fn new(client: Client, hang_up: CancellationToken) -> (Self, mpsc::Receiver<String>) {
        let (outbox, replies) = mpsc::channel(BACKLOG);
        (
            Self {
                client,
                outbox,
                hang_up,
            },
            replies,
        )
    }

    /// Never waits. A reader that falls behind is dropped, and catches up when it comes back.
    pub fn send(&self, reply: &Reply) {
        if !self.hang_up.is_cancelled() && self.outbox.try_send(reply.text()).is_err() {
            self.hang_up.cancel();
        }
    }

    pub fn refuse(&self, id: Option<u64>, refusal: Refusal) {
        tracing::debug!(?refusal, "refused");
        self.send(&Reply::Refused { id, refusal });
        if matches!(
            refusal,
            Refusal::TooLarge { .. } | Refusal::TooManyConnections { .. }
        ) {
            self.hang_up.cancel();
        }
    }
}
