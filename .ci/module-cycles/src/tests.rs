use std::io;
use std::path::Path;

use crate::circles::{self, Circle};
use crate::modules::Crate;

fn read(files: &[(&str, &str)]) -> Result<Vec<Circle>, String> {
    let source = Crate::read(Path::new("lib.rs"), &|path| {
        let file = files.iter().find(|(name, _)| path == Path::new(name));
        file.map(|(_, text)| text.to_string()).ok_or(io::ErrorKind::NotFound.into())
    })?;
    Ok(circles::find(&source))
}

/// The circles of a crate that is written in one file, each as its modules' names.
fn circles_in(text: &str) -> Vec<String> {
    read(&[("lib.rs", text)]).unwrap().iter().map(|circle| circle.names.join(" ")).collect()
}

#[test]
fn a_circle_is_shown_with_its_files_and_lines() {
    let circles = read(&[
        ("lib.rs", "mod a; mod b; #[path = \"other/third.rs\"] mod c;"),
        ("a.rs", "mod inner;"),
        ("a/inner.rs", "\nuse crate::b::B;"),
        ("b/mod.rs", "use crate::{\n\n    c::C,\n};"),
        ("other/third.rs", "fn f() { super::a::g() }"),
    ]);
    let shown: Vec<_> = circles.unwrap().iter().map(Circle::to_string).collect();
    let expected = "a -> b -> c -> a
    a/inner.rs:2: crate::b::B
    b/mod.rs:3: crate::c::C
    other/third.rs:1: super::a::g
";
    assert_eq!(shown, [expected]);
}

#[test]
fn every_way_to_name_a_sibling_counts() {
    for import in [
        "use crate::b::B;",
        "use super::b;",
        "use self::super::b::B;",
        "use crate::{b::{inner::{X, Y}}};",
        "use crate::b::{self as other};",
        "use crate::b::*;",
        "use super::*; fn f() { b::g() }",
        "use crate as top; struct S(Vec<top::b::B>);",
        "fn f() { use crate::b::B; }",
        "fn f(x: u8) { match x { crate::b::LIMIT => {} } }",
        "impl crate::b::Trait for u8 {}",
        "fn f() { println!(\"{}\", [crate::b::g::<u8>()]) }",
        "macro_rules! m { () => { $crate::b::g() } }",
        "struct S { #[arg(value_parser = crate::b::parse)] x: u8 }",
    ] {
        let one_way = format!("mod a {{ {import} }} mod b {{ }}");
        assert_eq!(circles_in(&one_way), [""; 0], "{import}");
        let both_ways = format!("mod a {{ {import} }} mod b {{ use crate::a::A; }}");
        assert_eq!(circles_in(&both_ways), ["a b"], "{import}");
    }
}

#[test]
fn folders_are_in_a_circle_though_none_of_their_files_is() {
    let text = "mod ui { mod a { use crate::view::b::B; } mod d {} }
                mod view { mod b {} mod c { use crate::ui::d::D; } }";
    assert_eq!(circles_in(text), ["ui view"]);
}

#[test]
fn a_child_may_not_import_from_a_parent_that_uses_it() {
    let family =
        |parent, child| circles_in(&format!("mod p {{ mod s {{}} mod c {{ {child} }} {parent} }}"));
    assert_eq!(family("fn f() { c::g() }", "use super::Shared;"), ["p c"]);
    assert_eq!(family("pub use c::C;", "use super::*;"), ["p c"]);
    assert_eq!(family("pub use c::C;", "use crate::p; type T = p::Shared;"), ["p c"]);
    assert_eq!(family("pub use c::C;", "use crate::p; type T = p::s::Shared;"), [""; 0]);
    assert_eq!(family("pub use c::C;", "use super::s::Shared;"), [""; 0]);
    assert_eq!(family("", "use super::Shared;"), [""; 0]);
}

#[test]
fn a_re_export_is_an_import_from_the_module_that_makes_it() {
    let root =
        |a| circles_in(&format!("pub use a::A; pub use b::{{B, inner}}; mod a {{ {a} }} {B}"));
    const B: &str = "mod b { mod inner {} }";
    assert_eq!(root("use crate::B;"), ["crate a"]);
    assert_eq!(root("use crate::inner::X;"), ["crate a"]);
    assert_eq!(root("use crate::b::{B, inner::X};"), [""; 0]);

    let by_a_third = "mod a { use crate::prelude::*; } mod b { use crate::a::A; }
                      mod prelude { pub use crate::b::B; }";
    assert_eq!(circles_in(by_a_third), ["a prelude b"]);
}

#[test]
fn what_imports_nothing_of_the_crate_does_not_count() {
    for text in [
        "use other::b::B;",
        "use other::b; fn f() { b::g() }",
        "use ::b::B;",
        "/// See [`crate::b::B`].\nfn f() -> &'static str { \"crate::b::B\" }",
        "pub(in crate::b) struct S;",
        "#[cfg(test)] mod tests { use crate::b::B; }",
    ] {
        let text = format!("mod a {{ {text} }} mod b {{ use crate::a::A; }}");
        assert_eq!(circles_in(&text), [""; 0], "{text}");
    }
}

#[test]
fn globs_that_lead_round_are_a_circle_and_no_endless_search() {
    let text = "mod a { use crate::b::*; type T = Vec::X; } mod b { use crate::a::*; }";
    assert_eq!(circles_in(text), ["a b"]);
}

#[test]
fn a_file_that_cannot_be_read_fails_the_check() {
    let error = |files| read(files).err().unwrap();
    assert!(error(&[("lib.rs", "mod a;")]).starts_with("a.rs: "));
    assert!(error(&[("lib.rs", "mod a;"), ("a.rs", "\nfn 1() {}")]).starts_with("a.rs:2: "));
}
