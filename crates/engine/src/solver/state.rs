use super::cache::Cache;

/// Below every score and every bound.
pub(super) const NO_MOVE: i32 = -100;

pub(crate) struct Solver<'a, K> {
    pub kernel: K,
    pub cache: &'a mut Cache,
    pub nodes: u64,
}

/// The `squares` among `liked` if there are any, else all of them.
#[inline(always)]
pub(crate) fn prefer(squares: u64, liked: u64) -> u64 {
    std::hint::select_unpredictable(squares & liked == 0, squares, squares & liked)
}
