//! Every position met, packed, with an exact index. Nothing is ever dropped from it.

/// A position's place in the table, in order of arrival.
pub type Node = u32;

/// Before each packed position: its parent, and which of the parent's steps made it.
const HEADER: usize = 8;
/// Records are kept in blocks, so that growing never copies them.
const BLOCK: usize = 1 << 12;
const FIRST_INDEX_SIZE: usize = 1 << 11;

#[derive(Default)]
pub struct Table {
    record_size: usize,
    blocks: Vec<Vec<u8>>,
    len: usize,
    /// Open addressing. An entry is the high half of a hash, then a node plus one; 0 is free.
    index: Vec<u64>,
}

impl Table {
    /// Empties the table for positions of a size, and keeps its blocks.
    pub fn reset(&mut self, packed_size: usize) {
        if self.record_size != HEADER + packed_size {
            self.blocks.clear();
        }
        (self.record_size, self.len) = (HEADER + packed_size, 0);
        self.index = vec![0; FIRST_INDEX_SIZE];
    }

    /// The most bytes that a position of this size takes up: the index may be three eighths full,
    /// and its smaller self lives on while it grows.
    pub fn bytes_per_node(packed_size: usize) -> usize {
        HEADER + packed_size + size_of::<u64>() * 4
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn record(&self, node: Node) -> &[u8] {
        let node = node as usize;
        &self.blocks[node / BLOCK][node % BLOCK * self.record_size..][..self.record_size]
    }

    #[inline]
    pub fn packed(&self, node: Node) -> &[u8] {
        &self.record(node)[HEADER..]
    }

    /// A node's parent, and the number of the parent's step that leads to it.
    pub fn origin(&self, node: Node) -> (Node, u32) {
        let words = self.record(node).as_chunks().0;
        (u32::from_le_bytes(words[0]), u32::from_le_bytes(words[1]))
    }

    #[inline]
    fn home(&self, tag: u64) -> usize {
        ((tag * self.index.len() as u64) >> 32) as usize
    }

    /// Adds a position unless `is_same` accepts one of those with its hash. An equal hash alone
    /// never counts, so a collision cannot hide a position.
    #[inline]
    pub fn insert(
        &mut self,
        hash: u64,
        packed: &[u8],
        (parent, step): (Node, u32),
        mut is_same: impl FnMut(&[u8]) -> bool,
    ) -> Option<Node> {
        let tag = hash >> 32;
        let mut place = self.home(tag);
        while self.index[place] != 0 {
            let entry = self.index[place];
            if entry >> 32 == tag {
                let stored = self.packed(entry as u32 - 1);
                if stored == packed || is_same(stored) {
                    return None;
                }
            }
            place = (place + 1) & (self.index.len() - 1);
        }
        let node = self.len;
        if node / BLOCK == self.blocks.len() {
            self.blocks.push(vec![0; BLOCK * self.record_size]);
        }
        let record =
            &mut self.blocks[node / BLOCK][node % BLOCK * self.record_size..][..self.record_size];
        record[..4].copy_from_slice(&parent.to_le_bytes());
        record[4..HEADER].copy_from_slice(&step.to_le_bytes());
        record[HEADER..].copy_from_slice(packed);
        self.len += 1;
        self.index[place] = tag << 32 | self.len as u64;
        if self.len * 4 > self.index.len() * 3 {
            self.grow();
        }
        Some(node as Node)
    }

    fn grow(&mut self) {
        let larger = vec![0; self.index.len() * 2];
        let entries = std::mem::replace(&mut self.index, larger);
        for entry in entries.into_iter().filter(|&entry| entry != 0) {
            let mut place = self.home(entry >> 32);
            while self.index[place] != 0 {
                place = (place + 1) & (self.index.len() - 1);
            }
            self.index[place] = entry;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Table;

    #[test]
    fn positions_with_one_hash_are_kept_apart_and_found_again() {
        let mut table = Table::default();
        table.reset(2);
        let mut add = |number: u16| table.insert(7, &number.to_le_bytes(), (0, 0), |_| false);
        assert!((0..5_000).all(|number| add(number) == Some(number.into())));
        assert!((0..5_000).all(|number| add(number).is_none()));
    }
}
