//! A document as one window holds it.

use super::{Document, Store, Trouble};

/// A document, and the store that it is kept in. A change that cannot be written still holds here.
pub struct Kept<D> {
    store: Store,
    /// The document as it was last seen in the store.
    base: D,
    document: D,
    is_stored: bool,
}

impl<D: Document> Kept<D> {
    pub fn load(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        let (document, found) = store.load::<D>();
        troubles.extend(found);
        Self { store: store.clone(), base: document.clone(), document, is_stored: true }
    }

    /// Whether the store has every change that was made here.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// Makes a change, and stores it along with any that could not be stored before.
    pub fn update(&mut self, change: impl Fn(&mut D)) -> Result<(), Trouble> {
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

    /// Tries again to store what could not be.
    pub fn retry(&mut self) -> Result<(), Trouble> {
        if self.is_stored { Ok(()) } else { self.update(|_| {}) }
    }

    /// Takes in what other windows have stored.
    pub fn reload(&mut self) {
        let (stored, _) = self.store.load::<D>();
        let mut document = stored.clone();
        document.merge(&self.base, &self.document);
        self.is_stored = document == stored;
        self.base = stored;
        self.document = document;
    }
}

impl<D> std::ops::Deref for Kept<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.document
    }
}
