use std::collections::TryReserveError;

/// A vector that will be read at random, on huge pages where the system gives them on request.
pub(crate) fn huge_vec<T>(
    len: usize,
    item: impl FnMut(usize) -> T,
) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::<T>::new();
    items.try_reserve_exact(len)?;
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = items.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let bytes = (len * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range is empty or lies within the allocation, and the advice changes no contents.
        unsafe {
            libc::madvise(
                start.wrapping_add(skipped).cast(),
                bytes,
                libc::MADV_HUGEPAGE,
            )
        };
    }
    items.extend((0..len).map(item));
    Ok(items)
}
