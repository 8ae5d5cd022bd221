//! The rules, and how to type Latvian.

use mikla_core::{
    lingo::{ROWS, points_for_row},
    marks::{Mark, clues},
};

use super::{
    art::tiles,
    chrome::{dialog, ok_button, pane},
    wording::points,
};
use crate::{prelude::*, reactive::each};

pub fn rules(open: Signal<bool>) -> View {
    dialog(open, "Noteikumi", || pane("Noteikumi", rules_text()), move || ok_button(open))
}

fn rules_text() -> View {
    let marks: Vec<_> = clues("skola", "sakta").iter().map(|clue| clue.mark).collect();
    let example = tiles("sakta", &marks);
    let meanings = [
        ("s", Mark::Correct, "Burts ir īstajā vietā."),
        ("k", Mark::Present, "Burts vārdā ir, bet citā vietā."),
        ("t", Mark::Absent, "Šī burta vārdā nav."),
    ];
    let meanings = each(meanings, |(letter, mark, meaning)| {
        view! { p(class="w-legend") { (tiles(letter, &[mark])) span { (meaning) } } }
    });
    let prizes = each(1..=ROWS, |row| {
        view! { li { (format!("{row}. rindā – {}", points(points_for_row(row)))) } }
    });
    view! {
        h3 { "Atmini vārdu" }
        p { "Tev ir seši mēģinājumi. Pirmais burts ir pateikts priekšā, taču jāieraksta viss vārds. Tad spied Enter." }
        p { "Ja jāatmin SKOLA:" }
        (example)
        (meanings)
        p { "A un Ā ir dažādi burti, tāpat kā S un Š. Atbildes ir vārdi pamatformā, bet minēt drīkst jebkurus burtus." }
        h3 { "Punkti un sirdis" }
        p { "Jo ātrāk atmini, jo vairāk punktu:" }
        ul { (prizes) }
        p { "Par katru neatminētu vārdu zaudē vienu no trim sirdīm. Kad siržu vairs nav, spēle beidzas." }
        h3 { "Ranžēts režīms" }
        p { "Divi spēlētāji pēc kārtas min vienu vārdu. Katram gājienam ir 30 sekundes; nokavēts gājiens aizņem rindu." }
        p { "Ja vārdu atmin pretinieks, tu zaudē sirdi. Ja neatmin neviens, sirdi zaudē abi. Uzvara ceļ reitingu." }
    }
}

pub fn accents(open: Signal<bool>) -> View {
    let text = || {
        view! {
            h3 { "Ar latviešu tastatūru" }
            p { "Raksti kā parasti: ar apostrofu vai AltGr." }
            h3 { "Ar jebkuru citu" }
            p { "Pirms burta ieraksti '\u{a0}vai\u{a0}~." }
            ul { li { "'a dod ā" } li { "'s dod š" } li { "~n dod ņ" } }
            h3 { "Tālrunī" }
            p { "Pieskaries laukumam, lai atvērtu tastatūru. Turi burtu nospiestu un izvēlies vajadzīgo." }
            h3 { "Bez tastatūras" }
            p { "Izvēlnē „Spēle” ieslēdz burtu paneli. Tajā ir arī ā, č, ē, ģ, ī, ķ, ļ, ņ, š, ū un ž." }
        }
    };
    dialog(open, "Latviešu burti", move || pane("Latviešu burti", text()), move || ok_button(open))
}
