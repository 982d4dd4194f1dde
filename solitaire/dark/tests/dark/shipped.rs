use parlour_dark::{DealNumber, Library};

#[test]
fn every_shipped_variant_passes_the_check() {
    let library = Library::shipped();
    for id in library.ids() {
        let variant = library.load(id).unwrap_or_else(|error| panic!("{error}"));
        for deal in [DealNumber::FIRST, DealNumber::LAST] {
            variant.check(deal, 80).unwrap_or_else(|failure| panic!("{id}: {failure}"));
        }
    }
}
