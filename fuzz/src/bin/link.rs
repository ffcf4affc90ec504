//! A link's query is read or refused, and whatever is read survives being shared again.
#![no_main]

use nonet_grid::Snapshot;

libfuzzer_sys::fuzz_target!(|query: &str| {
    if let Some(Ok(snapshot)) = Snapshot::from_query(query) {
        let again = snapshot.to_query();
        assert_eq!(Snapshot::from_query(&again).unwrap().unwrap().to_query(), again);
    }
    if let Some(Ok(snapshot)) = nonet_layout::Snapshot::from_query(query) {
        let again = nonet_layout::Snapshot::from_query(&snapshot.to_query());
        assert_eq!(again, Some(Ok(snapshot.clone())));
        if !snapshot.puzzle.is_classic() {
            assert!(Snapshot::from_query(&snapshot.to_query()).unwrap().is_err());
        }
    }
});
