//! The choice of instruction set, and the few vector operations that the kernels share.
//!
//! Each kernel is written once over `fearless_simd`'s safe vectors of 512 bits, which an instruction set
//! cuts into as many registers as it needs. Its portable twin is the same source compiled for plain arrays.

use std::ops::{Deref, DerefMut};

use fearless_simd::{Level, prelude::*, u32x16, u64x8};
use once_cell::sync::Lazy;

/// The 32-bit lanes of a vector.
pub const LANES: usize = 16;

/// A vector in memory.
pub type Block = [u32; LANES];

/// A wide sum for each lane: those of the even lanes, and those of the odd ones.
pub type WideSums<S> = [u64x8<S>; 2];

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    /// WebAssembly cannot detect it, so the build has to ask for it.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::WasmSimd128),
    Portable,
}

impl Kernel {
    /// The best that this processor has, up to `LATPATH_SIMD` if that is `avx2` or `off`.
    pub fn detect() -> Self {
        static DETECTED: Lazy<Kernel> =
            Lazy::new(|| Kernel::up_to(&std::env::var("LATPATH_SIMD").unwrap_or_default()));
        *DETECTED
    }

    fn up_to(cap: &str) -> Self {
        let is_allowed = |kernel: &Self| match kernel {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) if cap.eq_ignore_ascii_case("avx2") => false,
            _ => !cap.eq_ignore_ascii_case("off"),
        };
        Self::supported().find(is_allowed).unwrap_or(Self::Portable)
    }

    /// Those that this processor has, the fastest first.
    #[allow(
        unused_variables,
        reason = "other processors have only the portable kernel"
    )]
    pub fn supported() -> impl Iterator<Item = Self> {
        let level = Level::new();
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Self::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            level.as_wasm_simd128().map(Self::Simd128),
            Some(Self::Portable),
        ];
        kernels.into_iter().flatten()
    }
}

/// Evaluates `$body` with `$simd` bound to the kernel's token. Whatever the body calls must be
/// `#[inline(always)]`, or it is compiled without the kernel's instructions.
macro_rules! dispatch {
    ($kernel:expr, $simd:ident => $body:expr) => {
        match $kernel {
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Kernel::Avx512($simd) => $crate::simd::dispatch!(@run $simd, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Kernel::Avx2($simd) => $crate::simd::dispatch!(@run $simd, $body),
            #[cfg(target_arch = "aarch64")]
            $crate::simd::Kernel::Neon($simd) => $crate::simd::dispatch!(@run $simd, $body),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::simd::Kernel::Simd128($simd) => $crate::simd::dispatch!(@run $simd, $body),
            $crate::simd::Kernel::Portable => {
                let $simd = fearless_simd::Fallback::new();
                $crate::simd::dispatch!(@run $simd, $body)
            }
        }
    };
    (@run $simd:ident, $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
}
pub(crate) use dispatch;

/// Blocks of which none straddles two cache lines.
#[derive(Default)]
pub struct Blocks {
    words: Vec<u32>,
}

impl Blocks {
    pub fn zeroed(count: usize) -> Self {
        let words = vec![0; (count + 1) * LANES];
        Self { words }
    }

    fn aligned(&self) -> std::ops::Range<usize> {
        let skipped = self.words.as_ptr().align_offset(size_of::<Block>());
        match self.words.len().checked_sub(LANES) {
            Some(len) => skipped % LANES..skipped % LANES + len,
            None => 0..0,
        }
    }
}

impl Deref for Blocks {
    type Target = [Block];

    fn deref(&self) -> &[Block] {
        self.words[self.aligned()].as_chunks().0
    }
}

impl DerefMut for Blocks {
    fn deref_mut(&mut self) -> &mut [Block] {
        let aligned = self.aligned();
        self.words[aligned].as_chunks_mut().0
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, block: &Block) -> u32x16<S> {
    u32x16::load_array_ref(simd, block)
}

/// Maps `0..2·bound` to `0..bound`: below `bound` the difference wraps and loses the minimum.
#[inline(always)]
pub fn fold_below<S: Simd, V: SimdInt<S, Element = u32>>(value: V, bound: V) -> V {
    value.min(value - bound)
}

/// NEON cannot multiply 64-bit lanes and WebAssembly is slow to, but both widen as they multiply
/// 32-bit ones.
const WIDENS_PRODUCTS: bool = cfg!(any(target_arch = "aarch64", target_arch = "wasm32"));

/// For WebAssembly, LLVM would widen a constant factor ahead of its loop, and then multiply 64-bit lanes
/// after all.
#[inline(always)]
fn unwidened<Vector>(factor: Vector) -> Vector {
    match cfg!(target_arch = "wasm32") {
        true => std::hint::black_box(factor),
        false => factor,
    }
}

/// The high 32 bits of each lane's product with `factor`, whose lanes are all the same.
#[inline(always)]
pub fn mul_high<S: Simd>(lanes: u32x16<S>, factor: u32x16<S>) -> u32x16<S> {
    if WIDENS_PRODUCTS {
        let (first, second) = lanes.widening_mul(unwidened(factor));
        return first
            .bitcast::<u32x16<S>>()
            .unzip_high(second.bitcast::<u32x16<S>>());
    }
    let (pairs, factor): (u64x8<S>, _) = (lanes.bitcast(), factor.bitcast());
    high_halves(
        mul_low_halves(pairs, factor),
        mul_low_halves(pairs >> 32, factor),
    )
}

/// The full products of the low 32 bits of each 64-bit lane.
#[inline(always)]
pub fn mul_low_halves<S: Simd>(a: u64x8<S>, b: u64x8<S>) -> u64x8<S> {
    if WIDENS_PRODUCTS {
        let (a_first, a_second) = a.split();
        let (b_first, b_second) = b.split();
        let a_low = a_first.narrow(a_second);
        let (first, second) = a_low.widening_mul(unwidened(b_first.narrow(b_second)));
        return first.combine(second);
    }
    (a & u64::from(u32::MAX)) * (b & u64::from(u32::MAX))
}

/// Interleaves the high 32 bits of the lanes of `even` and `odd`.
#[inline(always)]
pub fn high_halves<S: Simd>(even: u64x8<S>, odd: u64x8<S>) -> u32x16<S> {
    ((even >> 32) | (odd & (u64::MAX << 32))).bitcast()
}

/// Adds the second block of the product of `factors` and the first two blocks of `window`, as polynomials.
/// The third block only gives the last slice room.
#[inline(always)]
pub fn add_middle_product<S: Simd>(
    [mut even, mut odd]: WideSums<S>,
    factors: &Block,
    window: &[Block; 3],
) -> WideSums<S> {
    let (simd, window) = (even.simd, window.as_flattened());
    for (power, &factor) in factors.iter().enumerate() {
        let (factor, shifted) = (u32x16::splat(simd, factor), &window[LANES - power..]);
        let evens = u32x16::from_slice(simd, &shifted[..LANES]);
        let odds = u32x16::from_slice(simd, &shifted[1..=LANES]);
        even += mul_low_halves(evens.bitcast(), factor.bitcast());
        odd += mul_low_halves(odds.bitcast(), factor.bitcast());
    }
    [even, odd]
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// The variable is read once, so the test runs itself again in a process for each value.
    #[test]
    fn the_environment_can_cap_the_kernel() {
        if std::env::var_os("LATPATH_TEST_CHILD").is_some() {
            return println!("[{:?}]", Kernel::detect());
        }
        let supported = Vec::from_iter(Kernel::supported());
        let is_wide = format!("{supported:?}").starts_with("[Avx512");
        for (value, expected) in [
            ("off", Kernel::Portable),
            ("OFF", Kernel::Portable),
            ("avx2", supported[usize::from(is_wide)]),
            ("", supported[0]),
        ] {
            let child = Command::new(std::env::current_exe().unwrap())
                .args(["the_environment_can_cap", "--nocapture"])
                .envs([("LATPATH_TEST_CHILD", "1"), ("LATPATH_SIMD", value)])
                .output();
            let printed = String::from_utf8(child.unwrap().stdout).unwrap();
            assert!(printed.contains(&format!("[{expected:?}]")), "{printed}");
        }
    }
}
