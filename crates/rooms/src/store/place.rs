//! Choosing and opening a store.

use super::interface::Store;
use super::sqlite::Sqlite;
use super::streams::Streams;
use crate::limits::Limits;
use anyhow::{Context, Result, bail};
use redis::{ConnectionInfo, IntoConnectionInfo};
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

pub enum Place {
    File(PathBuf),
    Redis(ConnectionInfo),
}

impl Place {
    /// A `redis://` address, or else a file. No error repeats an address, which may hold a password.
    pub fn read(text: PathBuf) -> Result<Self> {
        let Some((scheme, _)) = text.to_str().and_then(|text| text.split_once("://")) else {
            return Ok(Self::File(std::path::absolute(text)?));
        };
        if !["redis", "valkey"].contains(&scheme) {
            bail!("rooms are kept in a file or at a redis:// address, not at {scheme}://");
        }
        let address = text.to_string_lossy().into_connection_info().ok();
        let form =
            "the address for rooms must be like redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE]";
        address.map(Self::Redis).context(form)
    }

    pub(crate) async fn open(&self, limits: Limits) -> Result<Arc<dyn Store>> {
        let open = async {
            let store: Arc<dyn Store> = match self {
                Self::File(path) => Arc::new(Sqlite::new(path.clone(), limits)?),
                Self::Redis(address) => Arc::new(Streams::connect(address.clone(), limits).await?),
            };
            store.check().await?;
            anyhow::Ok(store)
        };
        // The libraries' errors repeat their sources, so one level of cause is enough.
        open.await
            .or_else(|error| bail!("cannot keep rooms in {self}: {error}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Redis(address) => write!(f, "redis://{}", address.addr()),
        }
    }
}
