//! The benchmark's workloads allocate nothing.

#[path = "../../benches/input/workload.rs"]
mod workload;

use workload::Workload;

#[test]
fn feeding_judging_pulling_and_reading_make_no_allocation() {
    for events in [0, 4, 100] {
        let (mut plain, mut rich) = (Workload::plain(events), Workload::rich(events));
        let memory = allocation_counter::measure(|| {
            for _ in 0..100 {
                plain.frame();
                rich.frame();
            }
        });
        assert!(plain.notices >= 100 * events && plain.notices == rich.notices);
        assert!(plain.action_events.min(rich.action_events) >= 10 * events);
        assert_eq!(memory.count_total, 0);
    }
}
