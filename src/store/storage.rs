//! The trait through which documents are read and written as bytes, and an implementation of it in memory.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, PoisonError};

/// A place that stores named blobs of bytes, such as a folder or a browser's storage.
pub trait Storage: Send + Sync {
    /// Returns `None` if there is no blob of that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a blob atomically: after a failure or a crash, the old contents are intact.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Keeps every other writer out until the returned guard is dropped.
    fn lock(&self) -> io::Result<Box<dyn Send>>;

    /// Where a blob is stored, for use in messages to the user.
    fn describe(&self, name: &str) -> String;
}

/// Storage that is lost when the process ends. It is used when the user has no home folder, and in tests.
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
