//! The choice of instruction set, and the few vector operations that the kernels share.
//!
//! Each kernel is written once over `fearless_simd`'s safe vectors. Its portable twin is the same
//! source compiled for plain arrays.

use fearless_simd::{Level, prelude::*, u32x8, u64x4};
use once_cell::sync::Lazy;

/// The 32-bit lanes of a vector.
pub const LANES: usize = 8;

/// A vector in memory.
pub type Block = [u32; LANES];

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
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
    /// The best that this processor has, unless `LATPATH_SIMD` is `off`.
    pub fn detect() -> Self {
        static DETECTED: Lazy<Kernel> = Lazy::new(|| match std::env::var_os("LATPATH_SIMD") {
            Some(value) if value.eq_ignore_ascii_case("off") => Kernel::Portable,
            _ => Kernel::best_of(Level::new()),
        });
        *DETECTED
    }

    #[allow(
        unused_variables,
        reason = "other processors have only the portable kernel"
    )]
    fn best_of(level: Level) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = level.as_avx2() {
            return Self::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = level.as_neon() {
            return Self::Neon(neon);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(simd128) = level.as_wasm_simd128() {
            return Self::Simd128(simd128);
        }
        Self::Portable
    }
}

/// Evaluates `$body` with `$simd` bound to the kernel's token. Whatever the body calls must be
/// `#[inline(always)]`, or it is compiled without the kernel's instructions.
macro_rules! dispatch {
    ($kernel:expr, $simd:ident => $body:expr) => {
        match $kernel {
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

#[inline(always)]
pub fn load<S: Simd>(simd: S, block: &Block) -> u32x8<S> {
    u32x8::load_array_ref(simd, block)
}

/// Maps `0..2·bound` to `0..bound`: below `bound` the difference wraps and loses the minimum.
#[inline(always)]
pub fn fold_below<S: Simd>(value: u32x8<S>, bound: u32x8<S>) -> u32x8<S> {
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
pub fn mul_high<S: Simd>(lanes: u32x8<S>, factor: u32x8<S>) -> u32x8<S> {
    if WIDENS_PRODUCTS {
        let (first, second) = lanes.widening_mul(unwidened(factor));
        return first
            .bitcast::<u32x8<S>>()
            .unzip_high(second.bitcast::<u32x8<S>>());
    }
    let (pairs, factor): (u64x4<S>, _) = (lanes.bitcast(), factor.bitcast());
    high_halves(
        mul_low_halves(pairs, factor),
        mul_low_halves(pairs >> 32, factor),
    )
}

/// The full products of the low 32 bits of each 64-bit lane.
#[inline(always)]
pub fn mul_low_halves<S: Simd>(a: u64x4<S>, b: u64x4<S>) -> u64x4<S> {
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
pub fn high_halves<S: Simd>(even: u64x4<S>, odd: u64x4<S>) -> u32x8<S> {
    ((even >> 32) | (odd & (u64::MAX << 32))).bitcast()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// The variable is read once, so the test runs itself again in a process for each value.
    #[test]
    fn the_environment_can_force_the_portable_kernel() {
        if std::env::var_os("LATPATH_TEST_CHILD").is_some() {
            return println!("[{:?}]", Kernel::detect());
        }
        let best = Kernel::best_of(Level::new());
        for (value, expected) in [
            ("off", Kernel::Portable),
            ("OFF", Kernel::Portable),
            ("", best),
        ] {
            let child = Command::new(std::env::current_exe().unwrap())
                .args(["the_environment_can_force", "--nocapture"])
                .envs([("LATPATH_TEST_CHILD", "1"), ("LATPATH_SIMD", value)])
                .output();
            let printed = String::from_utf8(child.unwrap().stdout).unwrap();
            assert!(printed.contains(&format!("[{expected:?}]")), "{printed}");
        }
    }
}
