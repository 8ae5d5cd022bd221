//! The rules, and how to type Latvian.

use mikla_core::{
    lingo::{ROWS, points_for_row},
    marks::{Mark, clues},
};
use sycamore::prelude::*;

use super::{art::ExampleRow, chrome::Dialog, controls::Pane, wording::points};

#[component(inline_props)]
pub fn RulesDialog(open: Signal<bool>) -> View {
    view! { Dialog(open=open, title="Noteikumi", content=Rules) }
}

#[component]
fn Rules() -> View {
    let marks = Vec::from_iter(clues("skola", "sakta").iter().map(|clue| clue.mark));
    let prizes = Vec::from_iter((1..=ROWS).map(|row| {
        let prize = format!("{row}. rindā – {}", points(points_for_row(row)));
        view! { li { (prize) } }
    }));
    view! {
        Pane(label="Noteikumi") {
            h3 { "Atmini vārdu" }
            p { "Tev ir seši mēģinājumi. Pirmais burts ir pateikts priekšā, taču jāieraksta viss vārds. Tad spied Enter." }
            p { "Ja jāatmin SKOLA:" }
            ExampleRow(letters="sakta", marks=marks)
            Legend(letter="s", mark=Mark::Correct, meaning="Burts ir īstajā vietā.")
            Legend(letter="k", mark=Mark::Present, meaning="Burts vārdā ir, bet citā vietā.")
            Legend(letter="t", mark=Mark::Absent, meaning="Šī burta vārdā nav.")
            p { "A un Ā ir dažādi burti, tāpat kā S un Š. Atbildes ir vārdi pamatformā, bet minēt drīkst jebkurus burtus." }
            h3 { "Punkti un sirdis" }
            p { "Jo ātrāk atmini, jo vairāk punktu:" }
            ul { (prizes) }
            p { "Par katru neatminētu vārdu zaudē vienu no trim sirdīm. Kad siržu vairs nav, spēle beidzas." }
            h3 { "Dienas vārds" }
            p { "Katru dienu visiem ir viens un tas pats piecu burtu vārds. Atmini to vairākas dienas pēc kārtas, un tava sērija augs." }
            h3 { "Ranžēts režīms" }
            p { "Divi spēlētāji pēc kārtas min vienu vārdu. Katram gājienam ir 30 sekundes; nokavēts gājiens aizņem rindu." }
            p { "Ja vārdu atmin pretinieks, tu zaudē sirdi. Ja neatmin neviens, sirdi zaudē abi. Uzvara ceļ reitingu." }
            h3 { "Lēnā spēle" }
            p { "Tas pats ar draugu, bez reitinga, bet katram gājienam ir trīs dienas. Kas nokavē, zaudē spēli. Reizē var spēlēt vairākas." }
        }
    }
}

#[component(inline_props)]
fn Legend(letter: &'static str, mark: Mark, meaning: &'static str) -> View {
    view! { p(class="w-legend") { ExampleRow(letters=letter, marks=[mark]) span { (meaning) } } }
}

#[component(inline_props)]
pub fn AccentsDialog(open: Signal<bool>) -> View {
    view! { Dialog(open=open, title="Latviešu burti", content=Accents) }
}

#[component]
fn Accents() -> View {
    view! {
        Pane(label="Latviešu burti") {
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
    }
}
