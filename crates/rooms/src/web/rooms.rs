//! The HTTP face of the rooms.

use super::front::Front;
use super::socket;
use crate::limits::Limits;
use crate::server::Hub;
use crate::store::Place;
use anyhow::Result;
use hyper::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, UPGRADE};
use hyper::{Method, Request, Response, StatusCode, http};
use hyper_util::rt::TokioIo;
use std::net::IpAddr;
use std::sync::Arc;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_util::task::TaskTracker;

type Answer = http::Result<Response<&'static str>>;

pub struct Rooms {
    hub: Arc<Hub>,
    front: Front,
    sockets: TaskTracker,
}

impl Rooms {
    /// The path of the requests that `respond` is for.
    pub const PATH: &str = "/rooms/v1";

    /// Fails if the store is there but cannot be used. Nothing is written until a room is made.
    pub async fn start(place: &Place, limits: Limits, front: Front) -> Result<Self> {
        Ok(Self {
            hub: Hub::start(place.open(limits).await?, limits, getrandom::u64()?),
            front,
            sockets: TaskTracker::new(),
        })
    }

    pub fn respond<B>(&self, request: &mut Request<B>, peer: IpAddr) -> Answer {
        let answer = |status, body| {
            let response = Response::builder()
                .status(status)
                .header(ALLOW, "GET, HEAD");
            response
                .header(CONTENT_TYPE, "application/json")
                .header(CACHE_CONTROL, "no-store")
                .body(body)
        };
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return answer(StatusCode::METHOD_NOT_ALLOWED, r#"{"code":"bad-request"}"#);
        }
        if !self.front.allows(request.headers()) {
            tracing::debug!("refused a page of another origin");
            return answer(StatusCode::FORBIDDEN, r#"{"code":"other-origin"}"#);
        }
        let upgrade = request.headers().get(UPGRADE);
        if upgrade.is_none_or(|to| !to.as_bytes().eq_ignore_ascii_case(b"websocket")) {
            return answer(StatusCode::OK, r#"{"rooms":1}"#);
        }
        let Ok(response) = create_response_with_body(request, || "") else {
            return answer(StatusCode::BAD_REQUEST, r#"{"code":"bad-request"}"#);
        };
        let client = self.front.address(request.headers(), peer).into();
        let (hub, upgrade) = (self.hub.clone(), hyper::upgrade::on(request));
        self.sockets.spawn(async move {
            if let Some(Ok(stream)) = hub.stop.run_until_cancelled(upgrade).await {
                socket::serve(&hub, client, TokioIo::new(stream)).await;
            }
        });
        Ok(response)
    }

    /// Whether the store answers, and the latest writes succeeded.
    pub async fn are_healthy(&self) -> bool {
        self.hub.is_healthy().await
    }

    /// Tells every client to connect again, and closes the store.
    pub async fn stop(&self) -> Result<()> {
        self.hub.stop.cancel();
        self.sockets.close();
        self.sockets.wait().await;
        self.hub.shared.store.close().await
    }
}
