//! One window's copy of a stored document.

use super::{Document, Store, StoreError};

/// A document in memory, with the store that it is saved to. If a change cannot be saved, for example because
/// the disk is full, it is still made in memory, and is saved along with the next change.
pub struct LoadedDocument<D> {
    store: Store,
    /// The document as it was when last read from the store or written to it. Any difference between this and
    /// `document` is a change that has not been saved.
    base: D,
    document: D,
    is_stored: bool,
}

impl<D: Document> LoadedDocument<D> {
    /// Loads the document, and adds any problems with its files to `troubles`.
    pub fn load(store: &Store, troubles: &mut Vec<StoreError>) -> Self {
        let (document, found) = store.load::<D>();
        troubles.extend(found);
        Self { store: store.clone(), base: document.clone(), document, is_stored: true }
    }

    /// True if every change that was made in this window has been saved.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// Makes a change and saves it, along with any earlier changes that could not be saved.
    pub fn update(&mut self, change: impl Fn(&mut D)) -> Result<(), StoreError> {
        let written = self.store.update(|stored: &mut D| {
            stored.merge(&self.base, &self.document);
            change(stored);
        });
        match written {
            Ok(stored) => {
                self.base = stored.clone();
                self.document = stored;
                self.is_stored = true;
                Ok(())
            }
            Err(trouble) => {
                change(&mut self.document);
                self.is_stored = self.document == self.base;
                Err(trouble)
            }
        }
    }

    /// Tries again to save any changes that could not be saved.
    pub fn retry(&mut self) -> Result<(), StoreError> {
        if self.is_stored { Ok(()) } else { self.update(|_| {}) }
    }

    /// Merges in the changes that other windows have saved.
    pub fn reload(&mut self) {
        let (stored, _) = self.store.load::<D>();
        let mut document = stored.clone();
        document.merge(&self.base, &self.document);
        self.is_stored = document == stored;
        self.base = stored;
        self.document = document;
    }
}

impl<D> std::ops::Deref for LoadedDocument<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.document
    }
}
