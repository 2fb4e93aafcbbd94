//! A tidy row of the grid: digits with one space between each two.

use crate::rules::Tile;

/// Adds the tiles of `line` if it is a tidy row of `cols` cells, and says whether it was.
///
/// Neither loop has a branch, so that the compiler takes many cells at a time.
pub fn read(line: &[u8], cols: usize, tiles: &mut Vec<Tile>) -> bool {
    let (pairs, &[last]) = line.as_chunks::<2>() else { return false };
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    let wrong = pairs.clone().fold(0, |wrong, pair| wrong | (pair & !1) ^ u16::from_le_bytes(*b"0 "));
    let is_tidy = pairs.len() + 1 == cols && wrong == 0 && last & !1 == b'0';
    if is_tidy {
        let tile = |digit: u8| if digit & 1 == 0 { Tile::Floor } else { Tile::Wall };
        tiles.extend(pairs.map(|pair| tile(pair as u8)));
        tiles.push(tile(last));
    }
    is_tidy
}
