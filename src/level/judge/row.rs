//! A fast path for reading a row of the grid in its usual layout: digits separated by single spaces.

use crate::rules::Tile;

/// If `line` is exactly `cols` digits `0` or `1` separated by single spaces, appends their tiles and returns
/// true. Otherwise leaves `tiles` as it is and returns false.
///
/// Neither loop branches, so the compiler can vectorise them.
pub fn read(line: &[u8], cols: usize, tiles: &mut Vec<Tile>) -> bool {
    let (pairs, &[last]) = line.as_chunks::<2>() else { return false };
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    // Each pair of bytes should be `0 ` or `1 `. Those differ only in the lowest bit, so clear it and
    // compare.
    let wrong = pairs.clone().fold(0, |wrong, pair| wrong | (pair & !1) ^ u16::from_le_bytes(*b"0 "));
    let is_tidy = pairs.len() + 1 == cols && wrong == 0 && last & !1 == b'0';
    if is_tidy {
        let tile = |digit: u8| if digit & 1 == 0 { Tile::Floor } else { Tile::Wall };
        tiles.extend(pairs.map(|pair| tile(pair as u8)));
        tiles.push(tile(last));
    }
    is_tidy
}
