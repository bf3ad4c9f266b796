//! Who is asking: from which site's page, and from which address.

use anyhow::{Result, ensure};
use hyper::header::{HOST, ORIGIN};
use hyper::{HeaderMap, Uri};
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Once;

const FORWARDED_FOR: &str = "x-forwarded-for";
const FORWARDED_HOST: &str = "x-forwarded-host";

/// What stands between the players and this server.
#[derive(Debug, Default)]
pub struct Front {
    /// The sites whose pages may use rooms. With none, that is the site named by the request.
    pub origins: Vec<Origin>,
    /// How many proxies in a row add to `X-Forwarded-For`.
    pub proxies: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    secure: bool,
    host: String,
    port: u16,
}

impl FromStr for Origin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let uri: Uri = text.parse().unwrap_or_default();
        let (scheme, host) = (uri.scheme_str(), uri.host().unwrap_or_default());
        ensure!(
            matches!(scheme, Some("http" | "https")) && !host.is_empty() && uri.path() == "/",
            "expected a scheme and a host with no path, such as https://example.org"
        );
        let secure = scheme == Some("https");
        Ok(Self {
            secure,
            host: host.to_ascii_lowercase(),
            port: uri.port_u16().unwrap_or(if secure { 443 } else { 80 }),
        })
    }
}

impl Front {
    /// A page cannot choose any header of its WebSocket, and always sends its origin. A request
    /// without one is from a program, which has no visitor's browser to abuse.
    pub(crate) fn allows(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(ORIGIN) else {
            return true;
        };
        let Ok(origin) = origin.to_str().unwrap_or_default().parse::<Origin>() else {
            return false;
        };
        if !self.origins.is_empty() {
            return self.origins.contains(&origin);
        }
        // A proxy may have ended the TLS, so the scheme is not compared.
        let scheme = if origin.secure { "https" } else { "http" };
        let host = items(headers, FORWARDED_HOST)
            .next()
            .or(items(headers, HOST.as_str()).next());
        host.is_some_and(|host| format!("{scheme}://{host}").parse().ok() == Some(origin))
    }

    /// The address that the outermost of our proxies saw. What comes before it, anyone can write.
    pub(crate) fn address(&self, headers: &HeaderMap, peer: IpAddr) -> IpAddr {
        let Some(inner) = self.proxies.checked_sub(1) else {
            if headers.contains_key(FORWARDED_FOR) {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    tracing::warn!("a request came through a proxy; without --proxies, all who use it count as one client");
                });
            }
            return peer;
        };
        let address = items(headers, FORWARDED_FOR)
            .nth_back(inner.into())
            .unwrap_or_default();
        let with_port = || address.parse().map(|address: SocketAddr| address.ip());
        address.parse().or_else(|_| with_port()).unwrap_or(peer)
    }
}

fn items<'a>(
    headers: &'a HeaderMap,
    name: &str,
) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
    let values = headers.get_all(name).into_iter();
    // Each item is read alone, so that a client's bad bytes cannot hide what a proxy adds.
    let items = values.flat_map(|value| value.as_bytes().split(|&byte| byte == b','));
    items.map(|item| str::from_utf8(item).unwrap_or_default().trim())
}
