//! Work spread over threads, with the results in the order that the work came.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};

/// Runs `work` on everything that `produce` submits, and hands the results to `consume`.
///
/// Only a few items are under way at once, so memory does not grow with the input. A `Break`
/// from `consume` reaches `produce` as the result of a submission.
pub(super) fn map<T: Send, U: Send>(
    jobs: NonZeroUsize,
    produce: impl FnOnce(&mut dyn FnMut(T) -> ControlFlow<()>),
    work: impl Fn(T) -> U + Sync,
    mut consume: impl FnMut(U) -> ControlFlow<()>,
) {
    let pool =
        (jobs.get() > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).build());
    let Some(Ok(pool)) = pool else { return produce(&mut |item| consume(work(item))) };

    pool.in_place_scope_fifo(|scope| {
        let mut pending: VecDeque<Receiver<U>> = VecDeque::new();
        let mut hand_over = |pending: &mut VecDeque<Receiver<U>>, most: usize| {
            while let Some(next) = pending.front() {
                let result =
                    if pending.len() > most { next.recv().ok() } else { next.try_recv().ok() };
                let Some(result) = result else { break };
                pending.pop_front();
                if consume(result).is_break() {
                    pending.clear();
                    return Break(());
                }
            }
            Continue(())
        };
        produce(&mut |item| {
            let (done, result) = mpsc::sync_channel(1);
            let work = &work;
            // Nobody is listening once `consume` has had enough.
            scope.spawn_fifo(move |_| drop(done.send(work(item))));
            pending.push_back(result);
            hand_over(&mut pending, 4 * jobs.get())
        });
        _ = hand_over(&mut pending, 0);
    });
}
