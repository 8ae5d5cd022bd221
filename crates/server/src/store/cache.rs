use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
};

/// A write-back cache of the rows that a transaction has read or changed. `None` is a row that is
/// known not to exist.
pub struct RowCache<K, V> {
    now: HashMap<K, Option<V>>,
    /// The changed rows, as the database still has them.
    stored: HashMap<K, Option<V>>,
}

pub struct Change<'a, K, V> {
    pub key: K,
    pub stored: Option<V>,
    pub now: Option<&'a V>,
}

impl<K, V> Default for RowCache<K, V> {
    fn default() -> Self {
        Self { now: HashMap::new(), stored: HashMap::new() }
    }
}

impl<K: Copy + Eq + Hash, V> RowCache<K, V> {
    pub fn contains(&self, key: K) -> bool {
        self.now.contains_key(&key)
    }

    pub fn get(&self, key: K) -> Option<&V> {
        self.now.get(&key)?.as_ref()
    }

    /// Does nothing if the row is cached, since the cached one is newer.
    pub fn insert_read(&mut self, key: K, row: Option<V>) {
        self.now.entry(key).or_insert(row);
    }

    /// A row that is not cached is taken to be new.
    pub fn set(&mut self, key: K, row: Option<V>) {
        let earlier = self.now.insert(key, row).flatten();
        if let Entry::Vacant(first_change) = self.stored.entry(key) {
            first_change.insert(earlier);
        }
    }

    /// For a row that has no changes, and is about to be written by other means.
    pub fn forget(&mut self, key: K) {
        self.now.remove(&key);
    }

    /// The caller writes them, so they count as stored from here on.
    pub fn take_changes(&mut self) -> impl Iterator<Item = Change<'_, K, V>> {
        let now = &self.now;
        let change = |(key, stored)| Change { key, stored, now: now[&key].as_ref() };
        self.stored.drain().map(change)
    }
}
