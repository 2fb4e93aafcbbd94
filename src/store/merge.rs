//! Three-way merging, by which two windows keep each other's changes.
//!
//! A window remembers a document as it last saw it stored: the *base*. Whatever differs between that and
//! its own copy is its own doing, and only that is carried over to the file as it now stands.

use std::collections::BTreeMap;

/// Takes `changed` if it differs from `base`.
pub fn value<T: Clone + PartialEq>(target: &mut T, base: &T, changed: &T) {
    if changed != base {
        target.clone_from(changed);
    }
}

/// Makes in `target` the insertions, changes and removals that turned `base` into `changed`.
///
/// An entry that `target` has changed as well is never removed. Where both sides have given an entry a
/// different value, `target` keeps its own, and the other is returned for the caller to settle.
pub fn entries<K: Clone + Ord, V: Clone + PartialEq>(
    target: &mut BTreeMap<K, V>,
    base: &BTreeMap<K, V>,
    changed: &BTreeMap<K, V>,
) -> Vec<(K, V)> {
    for (key, old) in base {
        if !changed.contains_key(key) && target.get(key) == Some(old) {
            target.remove(key);
        }
    }
    let mut conflicts = Vec::new();
    for (key, new) in changed {
        let old = base.get(key);
        let theirs = target.get(key);
        if old == Some(new) || theirs == Some(new) {
            continue;
        }
        if theirs.is_none() || theirs == old {
            target.insert(key.clone(), new.clone());
        } else {
            conflicts.push((key.clone(), new.clone()));
        }
    }
    conflicts
}
