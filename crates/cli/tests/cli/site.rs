use crate::{Running, run, spawn};
use outflank_site::{FILES, find};
use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};

struct Server {
    _process: Running,
    address: String,
}

impl Server {
    fn start() -> Self {
        let mut process = Running(spawn(&["--port", "0", "--no-open", "--no-rooms"]));
        let first_line = BufReader::new(process.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let address = first_line.split('/').nth(2).unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{first_line}");
        Self {
            _process: process,
            address,
        }
    }

    /// The head of the response in lower case, and its body.
    fn ask(&self, request: &str, header: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{header}\r\n\r\n"
        )
        .unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let end = response
            .windows(4)
            .position(|window| window == b"\r\n\r\n")
            .unwrap();
        (
            String::from_utf8_lossy(&response[..end]).to_lowercase(),
            response[end + 4..].to_vec(),
        )
    }

    fn get(&self, path: &str) -> (String, Vec<u8>) {
        self.ask(&format!("GET {path}"), "Accept: */*")
    }
}

#[test]
fn every_file_is_served_with_a_type_and_the_policy() {
    let server = Server::start();
    for file in FILES {
        let (head, body) = server.get(&format!("/{}?x=1", file.path));
        assert!(body == file.bytes, "{}", file.path);
        assert!(
            head.contains("content-security-policy: default-src 'self'"),
            "{head}"
        );
        assert_eq!(
            head.contains("octet-stream"),
            file.path.ends_with(".bin"),
            "{}",
            file.path
        );
        assert_eq!(
            head.contains("application/wasm"),
            file.path.ends_with(".wasm"),
            "{}",
            file.path
        );
        assert_eq!(
            head.contains("immutable"),
            file.path.starts_with("assets/"),
            "{}",
            file.path
        );
    }
}

#[test]
fn compression_and_revalidation() {
    let server = Server::start();
    let (head, body) = server.ask("GET /", "Accept-Encoding: br, GZIP;q=0.5");
    assert!(
        head.contains("content-encoding: gzip") && head.contains("cache-control: no-cache"),
        "{head}"
    );
    let mut page = Vec::new();
    flate2::read::GzDecoder::new(&body[..])
        .read_to_end(&mut page)
        .unwrap();
    assert_eq!(page, find("index.html").unwrap().bytes);
    assert_eq!(server.ask("GET /", "Accept-Encoding: gzip;q=0").1, page);

    let tag = head
        .lines()
        .find_map(|line| line.strip_prefix("etag: "))
        .unwrap();
    assert!(
        server
            .ask("GET /", &format!("If-None-Match: {tag}"))
            .0
            .contains(" 304 ")
    );
    assert!(
        server
            .ask("GET /", "If-None-Match: \"old\"")
            .0
            .contains(" 200 ")
    );
    let (head, body) = server.ask("HEAD /", "Accept: */*");
    assert!(
        head.contains(&format!("content-length: {}", page.len())) && body.is_empty(),
        "{head}"
    );
}

#[test]
fn brotli_is_sent_to_those_who_take_it() {
    let server = Server::start();
    let file = FILES
        .iter()
        .find(|file| file.path.ends_with(".wasm"))
        .unwrap();
    let brotli = file.brotli().expect("`npm run build` makes it");
    assert!(brotli.len() < file.gzip.unwrap().len());
    for (accepted, coding, bytes) in [
        ("gzip, deflate, br, zstd", "br", brotli),
        ("br;q=0, gzip", "gzip", file.gzip.unwrap()),
    ] {
        let header = format!("Accept-Encoding: {accepted}");
        let (head, body) = server.ask(&format!("GET /{}", file.path), &header);
        assert!(
            head.contains(&format!("content-encoding: {coding}")),
            "{head}"
        );
        assert!(body == bytes);
    }
}

#[test]
fn only_the_embedded_files_are_served() {
    let server = Server::start();
    assert!(server.get("/guide?a").0.contains("location: /guide/?a"));
    assert!(server.get("/guide/").0.contains("text/html"));
    for path in [
        "/missing",
        "/assets/",
        "/../Cargo.toml",
        "//index.html",
        "/index.html/",
    ] {
        assert!(server.get(path).0.contains(" 404 "), "{path}");
    }
    assert!(
        server
            .ask("POST /", "Content-Length: 0")
            .0
            .contains(" 405 ")
    );
}

#[test]
fn a_busy_port_is_explained() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    let second = run(&["serve", "--no-open", "--port", port], "");
    assert_eq!(second.code, 1);
    assert!(
        second
            .err
            .contains(&format!("port {port} on 127.0.0.1 is in use")),
        "{second:?}"
    );
}

#[test]
fn the_export_updates_its_own_copy_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("index.html");
    let export = || run(&["site", folder.path().to_str().unwrap()], "");
    fs::write(&index, "mine").unwrap();
    assert_eq!(export().code, 1);
    assert_eq!(fs::read_to_string(&index).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    fs::remove_file(&index).unwrap();
    assert_eq!(export().code, 0);
    fs::write(&index, "an earlier release").unwrap();
    assert_eq!(export().code, 0);
    assert!(
        FILES
            .iter()
            .all(|file| fs::read(folder.path().join(file.path)).unwrap() == file.bytes)
    );
}

/// Every file with its content, and every folder.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
        if path.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path.clone(), fs::read(path).ok());
    }
    all
}

#[test]
fn an_export_that_fails_changes_nothing() {
    let root = tempfile::tempdir().unwrap();
    let export = |folder: &Path| run(&["site", folder.to_str().unwrap()], "");
    let fails = |folder: &Path| {
        let before = contents(root.path());
        let failed = export(folder);
        assert_eq!(failed.code, 1);
        assert!(
            failed.err.contains("cannot write") && failed.err.contains("nothing was changed"),
            "{failed:?}"
        );
        assert!(contents(root.path()) == before);
    };
    fails(&root.path().join("new").join("x".repeat(300)));

    // A file where a folder must go is met after `assets/` is in place.
    let site = root.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("guide"), "mine").unwrap();
    fails(&site);

    fs::remove_file(site.join("guide")).unwrap();
    assert_eq!(export(&site).code, 0);
    let packed = FILES.iter().filter_map(|file| file.brotli()).count();
    let written = contents(&site).into_values().flatten().count();
    assert_eq!(written, FILES.len() + packed + 2);

    for file in FILES {
        fs::write(site.join(file.path), "an earlier release").unwrap();
    }
    fs::remove_dir_all(site.join("guide")).unwrap();
    fs::write(site.join("guide"), "mine").unwrap();
    fails(&site);

    fs::remove_file(site.join("guide")).unwrap();
    fs::remove_file(site.join("index.html")).unwrap();
    fs::create_dir_all(site.join("index.html/mine")).unwrap();
    fails(&site);
}
