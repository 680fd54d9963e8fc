//! Long work that yields, so that the page stays alive while it runs.

/// A solver or a generator. The browser calls `step` until its time slice is spent.
pub trait Job {
    type Output;

    /// Does a small piece of the work, about a millisecond at most; `Some` once it is done.
    fn step(&mut self) -> Option<Self::Output>;

    /// Runs to the end, for tests and benchmarks.
    #[cfg(not(target_arch = "wasm32"))]
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step() {
                return output;
            }
        }
    }
}

/// A closure is called until it has the output.
impl<T, F: FnMut() -> Option<T>> Job for F {
    type Output = T;

    fn step(&mut self) -> Option<T> {
        self()
    }
}
