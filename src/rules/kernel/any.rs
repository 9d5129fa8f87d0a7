//! Choosing a kernel at run time.

use super::Portable;
#[cfg(target_arch = "x86_64")]
use super::x86;

/// A kernel that this processor can run.
#[derive(Clone, Copy)]
pub(crate) enum AnyKernel {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl AnyKernel {
    /// With their names, slowest first.
    pub fn available() -> impl Iterator<Item = (&'static str, Self)> {
        [
            ("portable", Some(Self::Portable(Portable))),
            #[cfg(target_arch = "x86_64")]
            ("AVX2", x86::Avx2::detect().map(Self::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("AVX-512", x86::Avx512::detect().map(Self::Avx512)),
        ]
        .into_iter()
        .filter_map(|(name, kernel)| Some((name, kernel?)))
    }

    pub fn best() -> Self {
        Self::available().last().map_or(Self::Portable(Portable), |(_, kernel)| kernel)
    }
}

/// Evaluates an expression with the [`Kernel`] inside an [`AnyKernel`].
macro_rules! with_kernel {
    ($any:expr, |$kernel:ident| $body:expr) => {
        match $any {
            $crate::rules::AnyKernel::Portable($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::rules::AnyKernel::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::rules::AnyKernel::Avx512($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;
