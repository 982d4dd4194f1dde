//! The list of games.

use std::collections::BTreeSet;

use parlour_dark::{Library, Listing};
use parlour_session::{Catalogue, Category};

fn ids(games: Vec<&Listing>) -> Vec<&str> {
    games.into_iter().map(|game| game.id.as_str()).collect()
}

#[test]
fn the_catalogue_is_searched_by_any_name_and_sorted_by_play() {
    let library = Library::shipped();
    let catalogue = Catalogue::new(library.ids().map(|id| library.listing(id)));
    for (search, first) in
        [("PATIENCE", "klondike"), ("bakers doz", "bakers-dozen"), ("free cell", "freecell")]
    {
        assert_eq!(ids(catalogue.search(search))[0], first);
    }
    assert_eq!(ids(catalogue.search("zzz")), [""; 0]);

    let favourites = BTreeSet::from(["yukon".to_owned(), "gone".to_owned()]);
    let played =
        |id: &str| [("golf", 2), ("yukon", 7)].iter().find(|g| g.0 == id).map_or(0, |g| g.1);
    let category = |category| ids(catalogue.category(&category, &favourites, played));
    let all = category(Category::All);
    assert!(all.len() >= 111 && !all.contains(&"spider-solvitaire"), "benchmarks are left out");
    assert_eq!(category(Category::ByPlayed)[..3], ["yukon", "golf", "accordion"]);
    assert_eq!(category(Category::Favourites), ["yukon"]);
    assert!(category(Category::Group("Spider".into())).contains(&"spider"));
}
