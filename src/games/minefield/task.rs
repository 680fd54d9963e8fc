//! Lets a solver be written as straight `async` code and still run as a `Job`, a slice at a time.

use std::{
    future::poll_fn,
    mem,
    pin::Pin,
    task::{Context, Poll, Waker},
};

use crate::engine::job::Job;

/// A unit of work is about one visit to a cell.
const WORK_PER_STEP: usize = 20_000;

pub struct Task<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Task<T> {
    pub(super) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// For a board as small as a drill's, which needs no slices.
    pub(super) fn at_once(mut self) -> T {
        loop {
            if let Some(output) = self.step() {
                return output;
            }
        }
    }
}

/// One task may await another.
impl<T> Future for Task<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<T> {
        self.0.as_mut().poll(context)
    }
}

impl<T> Job for Task<T> {
    type Output = T;

    fn step(&mut self) -> Option<T> {
        let context = &mut Context::from_waker(Waker::noop());
        match self.0.as_mut().poll(context) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }
}

/// Counts work instead of time, so that a result does not depend on the device.
#[derive(Clone, Default)]
pub(super) struct Pace {
    pub spent: usize,
}

impl Pace {
    /// Ends the job's step when enough work has been done in it.
    pub fn spend(&mut self, work: usize) -> impl Future<Output = ()> + use<> {
        let mut due = self.spent % WORK_PER_STEP + work >= WORK_PER_STEP;
        self.spent = self.spent.wrapping_add(work);
        poll_fn(move |_| match mem::take(&mut due) {
            true => Poll::Pending,
            false => Poll::Ready(()),
        })
    }
}
