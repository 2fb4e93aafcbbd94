//! Where the bytes of documents are kept.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, PoisonError};

/// A place that keeps named blobs of bytes.
pub trait Storage: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a blob, either wholly or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Keeps every other writer out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Send>>;

    /// Where a blob is kept, in words for the user.
    fn describe(&self, name: &str) -> String;
}

/// Storage that lasts as long as the process, for where there is no home folder.
#[derive(Default)]
pub struct Memory {
    blobs: Mutex<BTreeMap<String, Vec<u8>>>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.blobs.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.blobs.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}
