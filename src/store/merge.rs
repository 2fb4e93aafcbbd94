//! Three-way merging, so that two open windows do not overwrite each other's changes.
//!
//! A window remembers each document as it was when last loaded or saved, which is called the *base*. Any
//! difference between the base and the window's own copy is a change that this window made. To save, the
//! window reads the file again and applies only those changes to it.

use std::collections::BTreeMap;

/// Sets `target` to `changed` if that differs from `base`.
pub fn value<T: Clone + PartialEq>(target: &mut T, base: &T, changed: &T) {
    if changed != base {
        target.clone_from(changed);
    }
}

/// Like [`entries`], but resolves each conflict by taking the value from `changed`.
pub fn entries_overwriting<K: Clone + Ord, V: Clone + PartialEq>(
    target: &mut BTreeMap<K, V>,
    base: &BTreeMap<K, V>,
    changed: &BTreeMap<K, V>,
) {
    let conflicts = entries(target, base, changed);
    target.extend(conflicts);
}

/// Applies to `target` the insertions, changes and removals that turned `base` into `changed`.
///
/// An entry is not removed if `target` has changed it too. If the two sides gave an entry different new
/// values, `target` keeps its own, and the value from `changed` is returned so that the caller can resolve
/// the conflict.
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
