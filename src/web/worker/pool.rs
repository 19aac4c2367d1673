//! Which worker does which job, and when a worker is started or ended.
//!
//! This is a plain state machine: events go in and commands come out. `browser::workers` connects
//! it to real workers and a real clock.

use std::collections::VecDeque;

/// Most jobs end sooner than a worker starts. So a job gets this long before its worker is ended
/// because it was cancelled, or another is started for those that wait behind it.
pub const PATIENCE_MS: f64 = 150.0;
/// A worker that has not acknowledged its job by now has died without a word.
const SILENCE_MS: f64 = 3000.0;
/// A worker that has not loaded by now is tried afresh.
const LOADING_MS: f64 = 30_000.0;
const MOST_WORKERS: usize = 6;
const MOST_IDLE: usize = 2;

pub type JobId = u32;
pub type WorkerId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Submitted(JobId),
    Cancelled(JobId),
    /// A worker has loaded, or has finished its job.
    Free(WorkerId),
    Acknowledged(WorkerId),
    Crashed(WorkerId),
    TimePassed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolCommand {
    Spawn(WorkerId),
    Send(WorkerId, JobId),
    Terminate(WorkerId),
    /// Tells whoever submitted the job that it cannot be done.
    Fail(JobId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PooledJob {
    id: JobId,
    /// Whether a worker has died on it. The first time, it is given to a fresh worker without a word.
    has_had_setback: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Activity {
    Loading,
    Idle,
    /// `job` is `None` once it is cancelled.
    Busy {
        job: Option<PooledJob>,
        is_acknowledged: bool,
    },
}

#[derive(Debug)]
struct PooledWorker {
    id: WorkerId,
    activity: Activity,
    /// When it was started, or was last given a job.
    since: f64,
}

#[derive(Debug, Default)]
pub struct Pool {
    workers: Vec<PooledWorker>,
    queue: VecDeque<PooledJob>,
    /// The id that was last given to a worker.
    spawned: WorkerId,
    /// What the event that is being handled has led to so far.
    commands: Vec<PoolCommand>,
}

impl Pool {
    /// `now` is in milliseconds.
    pub fn handle(&mut self, event: Event, now: f64) -> Vec<PoolCommand> {
        match event {
            Event::Submitted(id) => self.queue.push_back(PooledJob {
                id,
                has_had_setback: false,
            }),
            Event::Cancelled(id) => self.cancel(id),
            Event::Free(id) => {
                if let Some(activity) = self.activity_mut(id) {
                    *activity = Activity::Idle;
                }
            }
            Event::Acknowledged(id) => {
                if let Some(Activity::Busy {
                    is_acknowledged, ..
                }) = self.activity_mut(id)
                {
                    *is_acknowledged = true;
                }
            }
            Event::Crashed(id) => self.on_crash(id),
            Event::TimePassed => self.end_unwanted_workers(now),
        }
        self.assign_jobs(now);
        self.spawn_if_stuck(now);
        std::mem::take(&mut self.commands)
    }

    /// The job that a worker is doing, unless it was cancelled.
    pub fn job_of(&self, worker: WorkerId) -> Option<JobId> {
        match self.workers.iter().find(|each| each.id == worker)?.activity {
            Activity::Busy { job, .. } => Some(job?.id),
            _ => None,
        }
    }

    /// Whether it needs to be told when time has passed.
    pub fn is_active(&self) -> bool {
        self.workers.len() > MOST_IDLE || !self.workers.iter().all(PooledWorker::is_idle)
    }

    fn activity_mut(&mut self, id: WorkerId) -> Option<&mut Activity> {
        let worker = self.workers.iter_mut().find(|worker| worker.id == id)?;
        Some(&mut worker.activity)
    }

    fn cancel(&mut self, id: JobId) {
        self.queue.retain(|job| job.id != id);
        for worker in &mut self.workers {
            if let Activity::Busy { job, .. } = &mut worker.activity {
                job.take_if(|job| job.id == id);
            }
        }
    }

    /// Ends the workers that have died, those whose jobs were cancelled, and spare ones.
    fn end_unwanted_workers(&mut self, now: f64) {
        while let Some(dead) = self.workers.iter().find(|worker| worker.is_silent(now)) {
            self.on_crash(dead.id);
        }
        let mut idle = 0;
        self.terminate(|worker| match worker.activity {
            Activity::Idle => {
                idle += 1;
                idle > MOST_IDLE
            }
            Activity::Busy { job: None, .. } => worker.is_past_patience(now),
            Activity::Busy { .. } | Activity::Loading => false,
        });
    }

    fn on_crash(&mut self, id: WorkerId) {
        let set_back = match self.activity_mut(id).copied() {
            None => return,
            Some(Activity::Busy { job, .. }) => job.into_iter().collect(),
            Some(Activity::Loading) => std::mem::take(&mut self.queue),
            Some(Activity::Idle) => VecDeque::new(),
        };
        // Whatever ended this worker may have ended the idle ones too, which would not show until tried.
        self.terminate(|worker| worker.id == id || worker.is_idle());
        for job in set_back.into_iter().rev() {
            if job.has_had_setback {
                self.commands.push(PoolCommand::Fail(job.id));
            } else {
                self.queue.push_front(PooledJob {
                    has_had_setback: true,
                    ..job
                });
            }
        }
    }

    fn terminate(&mut self, mut is_chosen: impl FnMut(&PooledWorker) -> bool) {
        let ended = self.workers.extract_if(.., |worker| is_chosen(worker));
        self.commands
            .extend(ended.map(|worker| PoolCommand::Terminate(worker.id)));
    }

    fn assign_jobs(&mut self, now: f64) {
        for worker in &mut self.workers {
            if worker.is_idle()
                && let Some(job) = self.queue.pop_front()
            {
                worker.activity = Activity::Busy {
                    job: Some(job),
                    is_acknowledged: false,
                };
                worker.since = now;
                self.commands.push(PoolCommand::Send(worker.id, job.id));
            }
        }
    }

    /// Starts another worker if jobs are waiting, and no worker is likely to be free soon.
    fn spawn_if_stuck(&mut self, now: f64) {
        if self.queue.is_empty() || self.workers.len() >= MOST_WORKERS {
            return;
        }
        let is_stuck = |worker: &PooledWorker| {
            worker.activity != Activity::Loading && worker.is_past_patience(now)
        };
        if self.workers.iter().all(is_stuck) {
            self.spawned += 1;
            self.workers.push(PooledWorker {
                id: self.spawned,
                activity: Activity::Loading,
                since: now,
            });
            self.commands.push(PoolCommand::Spawn(self.spawned));
        }
    }
}

impl PooledWorker {
    fn is_idle(&self) -> bool {
        self.activity == Activity::Idle
    }

    fn is_past_patience(&self, now: f64) -> bool {
        now - self.since >= PATIENCE_MS
    }

    fn is_silent(&self, now: f64) -> bool {
        match self.activity {
            Activity::Loading => now - self.since >= LOADING_MS,
            Activity::Busy {
                is_acknowledged: false,
                ..
            } => now - self.since >= SILENCE_MS,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Event::{Acknowledged, Cancelled, Crashed, Free, Submitted, TimePassed};
    use super::PoolCommand::{Fail, Send, Spawn, Terminate};
    use super::*;

    /// Each step is a time, an event, and the commands that must follow.
    fn run(steps: &[(u32, Event, &[PoolCommand])]) -> Pool {
        let mut pool = Pool::default();
        for &(now, event, expected) in steps {
            assert_eq!(
                pool.handle(event, now.into()),
                expected,
                "{event:?} at {now}"
            );
        }
        pool
    }

    #[test]
    fn quick_jobs_share_a_worker_and_a_slow_one_gets_company() {
        let pool = run(&[
            (0, Submitted(1), &[Spawn(1)]),
            (0, Submitted(2), &[]),
            (0, Submitted(3), &[]),
            (400, Free(1), &[Send(1, 1)]),
            (410, Free(1), &[Send(1, 2)]),
            (420, Acknowledged(1), &[]),
            (500, TimePassed, &[]),
            (600, TimePassed, &[Spawn(2)]),
            (700, Free(2), &[Send(2, 3)]),
            (710, Free(2), &[]),
            (60_000, TimePassed, &[]),
            (60_001, Free(1), &[]),
        ]);
        assert!(!pool.is_active());
    }

    #[test]
    fn a_cancelled_job_is_never_delivered_and_its_worker_is_ended_if_it_takes_long() {
        let mut pool = run(&[
            (0, Submitted(1), &[Spawn(1)]),
            (0, Submitted(2), &[]),
            (0, Cancelled(1), &[]),
            (100, Free(1), &[Send(1, 2)]),
            (110, Cancelled(2), &[]),
            (120, Submitted(3), &[]),
            (200, TimePassed, &[]),
        ]);
        assert_eq!(pool.job_of(1), None);
        assert_eq!(pool.handle(TimePassed, 300.0), [Terminate(1), Spawn(2)]);
    }

    #[test]
    fn a_job_outlives_one_death_and_fails_at_the_second() {
        run(&[
            (0, Submitted(1), &[Spawn(1)]),
            (10, Free(1), &[Send(1, 1)]),
            (4000, TimePassed, &[Terminate(1), Spawn(2)]),
            (4010, Free(2), &[Send(2, 1)]),
            (4020, Crashed(2), &[Terminate(2), Fail(1)]),
        ]);
    }

    #[test]
    fn when_no_worker_loads_every_waiting_job_fails() {
        let pool = run(&[
            (0, Submitted(1), &[Spawn(1)]),
            (0, Submitted(2), &[]),
            (10, Crashed(1), &[Terminate(1), Spawn(2)]),
            (40_000, TimePassed, &[Terminate(2), Fail(2), Fail(1)]),
        ]);
        assert!(!pool.is_active());
    }
}
