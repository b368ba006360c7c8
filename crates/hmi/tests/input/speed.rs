//! The benchmark's workload allocates nothing.

#[path = "../../benches/input/workload.rs"]
mod workload;

use workload::{Sending, Workload};

#[test]
fn feeding_processing_pulling_and_reading_make_no_allocation() {
    for sending in [Sending::Together, Sending::OneByOne] {
        for events in [0, 4, 100] {
            let (mut workload, mut notices) = (Workload::new(events, sending), 0);
            let memory =
                allocation_counter::measure(|| (0..100).for_each(|_| workload.frame(|_| notices += 1)));
            assert!(notices >= 100 * events);
            assert_eq!(memory.count_total, 0);
        }
    }
}
