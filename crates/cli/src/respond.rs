//! The HTTP answer to a request. Paths are looked up among the embedded files, never on disk.

use http_body_util::Full;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::{self, response::Builder};
use hyper::{Method, Request, Response, StatusCode};
use outflank_rooms::Rooms;
use outflank_site::{File, find};
use std::net::IpAddr;

type Answer = http::Result<Response<Full<&'static [u8]>>>;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub async fn respond<B>(mut request: Request<B>, rooms: Option<&Rooms>, peer: IpAddr) -> Answer {
    let reads = matches!(*request.method(), Method::GET | Method::HEAD);
    let mut response = match (request.uri().path(), rooms) {
        (Rooms::PATH, Some(rooms)) => rooms
            .respond(&mut request, peer)?
            .map(|text| Full::new(text.as_bytes())),
        ("/health", _) if reads => health(rooms).await?,
        _ => page(&request)?,
    };
    let always = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    response
        .headers_mut()
        .extend(always.map(|(name, value)| (name, HeaderValue::from_static(value))));
    Ok(response)
}

async fn health(rooms: Option<&Rooms>) -> Answer {
    let code = match rooms {
        Some(rooms) if !rooms.are_healthy().await => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::OK,
    };
    status(
        Response::builder().header(header::CACHE_CONTROL, "no-store"),
        code,
    )
}

fn page<B>(request: &Request<B>) -> Answer {
    let response = Response::builder();
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return status(
            response.header(header::ALLOW, "GET, HEAD"),
            StatusCode::METHOD_NOT_ALLOWED,
        );
    }
    let path = request.uri().path();
    let lookup = |ending| find(format!("{path}{ending}").strip_prefix('/')?);
    if let Some(file) = lookup("").or_else(|| lookup("index.html").filter(|_| path.ends_with('/')))
    {
        send(request, response, file)
    } else if lookup("/index.html").is_some() {
        // A folder's relative links work only with the slash.
        let query = request
            .uri()
            .query()
            .map_or(String::new(), |query| format!("?{query}"));
        status(
            response.header(header::LOCATION, format!("{path}/{query}")),
            StatusCode::FOUND,
        )
    } else {
        status(response, StatusCode::NOT_FOUND)
    }
}

fn status(response: Builder, code: StatusCode) -> Answer {
    response
        .status(code)
        .header(header::CONTENT_TYPE, content_type(".txt"))
        .body(Full::new(
            code.canonical_reason().unwrap_or_default().as_bytes(),
        ))
}

fn send<B>(request: &Request<B>, response: Builder, file: &File) -> Answer {
    // Names under assets/ hold a hash of the content; the others must be checked each time.
    let caching = if file.path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let response = response
        .header(header::CACHE_CONTROL, caching)
        .header(header::VARY, "Accept-Encoding")
        .header(header::ETAG, format!("W/\"{}\"", file.digest));
    if items(request, header::IF_NONE_MATCH).any(|tag| tag.contains(file.digest)) {
        return response
            .status(StatusCode::NOT_MODIFIED)
            .body(Full::default());
    }
    let response = response.header(header::CONTENT_TYPE, content_type(file.path));
    let accepted = |name| items(request, header::ACCEPT_ENCODING).any(|item| allows(item, name));
    let packed = [("br", file.brotli()), ("gzip", file.gzip)]
        .into_iter()
        .find_map(|(name, bytes)| Some((name, bytes.filter(|_| accepted(name))?)));
    match packed {
        Some((name, bytes)) => response
            .header(header::CONTENT_ENCODING, name)
            .body(Full::new(bytes)),
        None => response.body(Full::new(file.bytes)),
    }
}

fn items<B>(request: &Request<B>, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = request.headers().get_all(name).into_iter();
    values
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split(','))
}

fn allows(item: &str, coding: &str) -> bool {
    let (name, weight) = item.split_once(';').unwrap_or((item, ""));
    let refused = weight
        .trim()
        .strip_prefix("q=")
        .is_some_and(|weight| weight.parse() == Ok(0.0));
    name.trim().eq_ignore_ascii_case(coding) && !refused
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "ico" => "image/x-icon",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "json" | "map" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "webp" => "image/webp",
        "woff2" => "font/woff2",
        // What a host without rooms answers in their place.
        "rooms/v1" => "application/json",
        _ => "application/octet-stream",
    }
}
