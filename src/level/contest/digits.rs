//! A row of a board, read straight into bits.

/// The low and the high bit of each digit. Digit 1 is a block, 2 the start and 3 the goal.
#[derive(Default)]
pub(super) struct Digits {
    pub low: u64,
    pub high: u64,
    pub count: u16,
}

impl Digits {
    #[inline(always)]
    pub fn push(&mut self, digit: u8) {
        self.low |= u64::from(digit & 1) << self.count;
        self.high |= u64::from(digit >> 1 & 1) << self.count;
        self.count += 1;
    }

    /// Takes four digits at a time, up to `width`, for as long as they are written the usual way,
    /// one space apart. Gives the number of bytes taken.
    #[inline(always)]
    pub fn take_regular(&mut self, text: &[u8], width: u16) -> usize {
        // Each 16-bit lane holds a digit and what follows it. Multiplying gathers a bit from each.
        const LANES: u64 = 0x0001_0001_0001_0001;
        let gather = |bits: u64| (bits & LANES).wrapping_mul(0x1000_2000_4000_8000) >> 60;
        let mut length = 0;
        for bytes in text.as_chunks::<8>().0.iter().take(usize::from(width - self.count) / 4) {
            let word = u64::from_le_bytes(*bytes);
            let regular = word & 0x00fc_fffc_fffc_fffc == 0x0030_2030_2030_2030;
            if !regular || !bytes[7].is_ascii_whitespace() {
                break;
            }
            self.low |= gather(word) << self.count;
            self.high |= gather(word >> 1) << self.count;
            self.count += 4;
            length += 8;
        }
        length
    }
}
