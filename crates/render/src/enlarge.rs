//! Enlarges the picture by a factor that is not whole. Its pixels stay square and even, and only their edges blend.

/// For each of `to` pixels, the first of the `from` that it covers, and the share of the next one in 256ths.
fn coverage(from: usize, to: usize) -> impl Iterator<Item = (usize, u32)> {
    (0..to).map(move |pixel| {
        let first = pixel * from / to;
        let beyond = ((pixel + 1) * from).saturating_sub((first + 1) * to);
        (first, (beyond * 256 / from) as u32)
    })
}

fn blend(first: u32, second: u32, share: u32) -> u32 {
    let mix = |mask: u32| ((first & mask) * (256 - share) + (second & mask) * share) >> 8 & mask;
    0xff00_0000 | mix(0x00ff_00ff) | mix(0x0000_ff00)
}

/// Fills `target` from `source`, which is opaque and no larger. Each comes with its width.
pub fn enlarge(source: &[u32], source_width: usize, target: &mut [u32], target_width: usize) {
    let columns: Vec<(usize, u32)> = coverage(source_width, target_width).collect();
    let widen = |row: usize, into: &mut [u32]| {
        let row = &source[row * source_width..][..source_width];
        for (pixel, &(first, share)) in into.iter_mut().zip(&columns) {
            *pixel = if share == 0 { row[first] } else { blend(row[first], row[first + 1], share) };
        }
    };
    let rows = coverage(source.len() / source_width, target.len() / target_width);
    let (mut widened, mut widened_row) = (vec![0; target_width], None);
    for (line, (first, share)) in target.chunks_exact_mut(target_width).zip(rows) {
        if widened_row.replace(first) != Some(first) {
            widen(first, &mut widened);
        }
        line.copy_from_slice(&widened);
        if share > 0 {
            widen(first + 1, &mut widened);
            widened_row = Some(first + 1);
            for (pixel, &below) in line.iter_mut().zip(&widened) {
                *pixel = blend(*pixel, below, share);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_seam_between_two_pixels_is_blended() {
        let (black, white) = (0xff00_0000, 0xffc8_c8c8);
        let mut target = [0; 25];
        enlarge(&[black, white, white, white], 2, &mut target, 5);
        let rows: Vec<Vec<u32>> =
            target.chunks(5).map(|row| row.iter().map(|pixel| pixel & 0xff).collect()).collect();
        let (top, seam) = ([0, 0, 100, 200, 200], [100, 100, 150, 200, 200]);
        assert_eq!(rows, [top, top, seam, [200; 5], [200; 5]]);
    }
}
