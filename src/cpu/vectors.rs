//! What the kernels ask of an instruction set.

/// A value of this type is proof that the CPU has the instructions. A *word* is two lanes, the
/// first of them low.
pub trait Vectors: Copy {
    type Bytes: Copy;

    /// 16 or 32.
    const LANES: usize;

    /// The first [`Self::LANES`] of `bytes`.
    fn load(self, bytes: &[u8]) -> Self::Bytes;
    fn store(self, a: Self::Bytes, bytes: &mut [u8]);
    /// Four bytes again and again, the first lowest.
    fn repeat(self, four: u32) -> Self::Bytes;
    /// Byte `first` of `bits` eight times, then the byte below it, and so on.
    fn spread(self, bits: u64, first: usize) -> Self::Bytes;

    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn sub(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn saturating_add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn max(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// 255 where they are equal, and else 0.
    fn equal(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// `a` where the mask is 255, and `b` where it is 0.
    fn select(self, mask: Self::Bytes, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// Each lane's entry of a table, if there is an instruction for that. A lane must be below 16.
    fn lookup(self, table: &[u8; 16], a: Self::Bytes) -> Option<Self::Bytes>;
    /// Moves each lane two down, and the first two to the end.
    fn rotate(self, a: Self::Bytes) -> Self::Bytes;

    fn shift_words_up<const BITS: i32>(self, a: Self::Bytes) -> Self::Bytes;
    /// Each word becomes four times its first lane plus its second. Both must be below 4.
    fn merge_lanes(self, a: Self::Bytes) -> Self::Bytes;
    /// The signed words of both, each saturated to a signed byte. Pairs of words stay pairs, but
    /// may change places.
    fn narrow(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    /// The top bit of each lane, the first lowest.
    fn top_bits(self, a: Self::Bytes) -> u32;
    /// The sum of all lanes.
    fn sum(self, a: Self::Bytes) -> u64;

    #[inline(always)]
    fn splat(self, byte: u8) -> Self::Bytes {
        self.repeat(u32::from_le_bytes([byte; 4]))
    }
}

/// Writes the methods of a back end, each from the expression that gives its result.
macro_rules! methods {
    ($(fn $name:ident $(<const $constant:ident>)? ($($argument:ident: $type:ty),*) $(-> $result:ty)? = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name $(<const $constant: i32>)? (self, $($argument: $type),*) $(-> $result)? {
            // SAFETY: `self` proves that the CPU has the instructions, and each load or store is on
            // a slice that has been cut to the vector's size.
            unsafe { $body }
        }
    )*};
}
pub(super) use methods;
