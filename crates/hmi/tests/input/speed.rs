//! The benchmark's workload allocates nothing.

#[path = "../../benches/input/workload.rs"]
mod workload;

#[test]
fn feeding_processing_pulling_and_reading_make_no_allocation() {
    for events in [0, 4, 100] {
        let mut workload = workload::Workload::new(events);
        let memory =
            allocation_counter::measure(|| (0..100).for_each(|_| assert!(workload.frame() >= events)));
        assert_eq!(memory.count_total, 0);
    }
}
