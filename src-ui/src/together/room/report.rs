//! The report: what the class found hard, what it got wrong, and each pupil's every puzzle.

use mikla_core::{
    app::together::{Event, LessonEvent},
    online::together::{Answer, Label, Report, ReportedPupil, ReportedPuzzle},
    puzzle::{Lesson, Score},
    texts,
};
use sycamore::prelude::*;

use super::wording::{opened, title};
use crate::{
    guessing::wording::printed,
    online::ConnectionStatus,
    text::{Text, language, number, seconds, t, t_with},
    together::{
        events::send,
        forms::{Confirm, Question},
        page::Page,
    },
    widgets::controls::{Button, Figure},
};

#[component(inline_props)]
pub fn ReportPage(report: ReadSignal<Report>) -> View {
    let (summary, question) = (report.with_untracked(|it| it.summary.clone()), create_signal(None));
    let (id, date, name) =
        (summary.id, summary.date, title(summary.title.as_ref(), summary.ruleset));
    let (heading, name) = (format!("{}: {name}", t(texts::REPORT)), create_signal(name));
    let is_open = create_selector(move || report.with(|report| report.is_open));
    let has_missed = create_selector(move || report.with(|report| !report.hard().is_empty()));
    let back = move || {
        send(match (is_open.get(), summary.is_homework) {
            (false, _) => Event::ShowReports,
            (true, true) => Event::ShowPacedRoom(id),
            (true, false) => Event::ShowRoom,
        })
    };
    let make_lesson = move || {
        let name = t_with(texts::REPORT_LESSON_NAME, &[("name", &name.get_clone())]);
        let name = name.replace(['\u{2068}', '\u{2069}'], "");
        let lesson = Lesson { name, puzzles: report.with(Report::missed), ..Lesson::default() };
        send(Event::Lesson(LessonEvent::Keep { lesson: lesson.into(), replaces: None }));
    };
    let export = move || {
        let name = name.get_clone().to_lowercase();
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("mikla-{date}{}", String::from_iter(words.flat_map(|it| ["-", it])));
        let language = language();
        send(Event::SaveFile { name, spreadsheet: report.with(|it| it.to_workbook(language)) });
    };
    let delete = move || {
        let text =
            t(if is_open.get() { texts::REPORT_DELETE_OPEN } else { texts::REPORT_DELETE_NOTE });
        let (answer, event) = (t(texts::REPORT_DELETE), Event::DeleteReport(id));
        question.set(Some(Question { title: name.get_clone(), text, answer, event }));
    };
    let findings = View::from_dynamic(move || findings(&report.get_clone()));
    let table = View::from_dynamic(move || table(&report.get_clone()));
    let day = opened(&summary);
    view! {
        Page(title=heading, class="column report", on_back=back) {
            ConnectionStatus {}
            div(class="report-actions") {
                p { (day) }
                if has_missed.get() { Button(class="button small primary", label=t(texts::REPORT_LESSON), on_press=make_lesson) }
                Button(label=t(texts::REPORT_EXPORT), on_press=export)
                Button(label=t(texts::REPORT_PRINT), on_press=|| drop(window().print()))
                Button(label=t(texts::REPORT_DELETE), on_press=delete)
            }
            (findings)
            h2 { Text(key=texts::REPORT_PUPILS) }
            div(class="report-table", tabindex="0", role="group", aria-label=t(texts::REPORT_PUPILS)) { (table) }
            p(class="note") { Text(key=texts::REPORT_KEY) }
        }
        Confirm(question=question)
    }
}

fn findings(report: &Report) -> View {
    let (finished, solved) =
        (report.puzzles.iter()).fold((0, 0), |sum, it| (sum.0 + it.finished, sum.1 + it.solved));
    let share =
        (100 * solved).checked_div(finished).map_or("–".into(), |share| format!("{share}%"));
    let [pupils, puzzles] = [report.pupils.len(), report.puzzles.len()].map(|n| n as u32);
    let done = report.pupils.iter().filter(|pupil| report.is_done_by(pupil)).count();
    let (head_count_name, head_count) = match report.summary.is_homework {
        true => (t(texts::REPORT_DONE), format!("{done}/{pupils}")),
        false => (t(texts::REPORT_PUPILS), number(pupils)),
    };
    let hard = report.hard().into_iter().map(|at| {
        let puzzle @ &ReportedPuzzle { finished, solved, .. } = &report.puzzles[at];
        let missed = |pupil: &&ReportedPupil| matches!(pupil.answers.get(at), Some(Some(Answer(Some(Score::Lost), ..))));
        let who = names(report.pupils.iter().filter(missed).map(|pupil| &pupil.nickname));
        let (name, text) = (puzzle.name(language()), t_with(texts::ROOM_SOLVED_BY, &[("n", &solved), ("of", &finished)]));
        let style = format!("--share: {}%", 100 * solved / finished.max(1));
        view! { li { b(translate="no") { (name) } span(class="solved-share", prop:style=style) { (text) } small(translate="no") { (who) } } }
    });
    let wrong = report.false_equations().into_iter().map(|(text, who)| {
        let (text, count, who) = (printed(text), who.len(), names(who.into_iter()));
        view! { li { b(class="untrue") { (text) } span { "× " (count) } small(translate="no") { (who) } } }
    });
    let section = |heading, lines: Vec<View>| {
        (!lines.is_empty()).then(|| view! { section { h2 { Text(key=heading) } ul { (lines) } } })
    };
    let (hard, wrong) = (
        section(texts::REPORT_HARD, hard.collect()),
        section(texts::REPORT_FALSE, wrong.collect()),
    );
    view! {
        dl(class="figures") {
            Figure(name=head_count_name, value=head_count)
            Figure(name=t(texts::REPORT_PUZZLES), value=number(puzzles))
            Figure(name=t(texts::REPORT_SOLVED), value=share)
        }
        div(class="findings") { (hard) (wrong) }
    }
}

/// Each is isolated, since names may run in different directions.
fn names<'a>(who: impl Iterator<Item = &'a Label>) -> String {
    Vec::from_iter(who.map(|name| format!("\u{2068}{name}\u{2069}"))).join(", ")
}

fn table(report: &Report) -> View {
    let columns = Vec::from_iter(report.puzzles.iter().map(|puzzle| {
        let (name, clue) = (puzzle.name(language()), puzzle.setup.clue.clone());
        view! { th(scope="col", translate="no", title=clue) { (name) } }
    }));
    let row = |pupil: &ReportedPupil| {
        let (solved, finished) = pupil.solved();
        let needs_help = (2 * solved < finished).then_some("missed");
        // A latecomer to a live game has missed nothing.
        let of = if report.summary.is_homework { report.puzzles.len() as u32 } else { finished };
        let (name, solved, points) =
            (pupil.nickname.to_string(), format!("{solved}/{of}"), number(pupil.points));
        let cells = Vec::from_iter(pupil.answers.iter().zip(&report.puzzles).map(cell));
        view! { tr { th(scope="row", translate="no") { bdi { (name) } } td(class=needs_help) { b { (solved) } } td { (points) } (cells) } }
    };
    let rows = Vec::from_iter(report.pupils.iter().map(row));
    let totals = Vec::from_iter(
        t(texts::REPORT_COLUMNS).split('|').map(|name| view! { th(scope="col") { (name) } }),
    );
    view! { table { thead { tr { (totals) (columns) } } tbody { (rows) } } }
}

fn cell((answer, puzzle): (&Option<Answer>, &ReportedPuzzle)) -> View {
    let Some(Answer(score, points, wrong)) = answer else { return view! { td { "–" } } };
    let (class, text) = match *score {
        _ if puzzle.setup.sprint => ("", number(*points)),
        Some(Score::Guesses(guesses)) => ("solved", number(guesses)),
        Some(Score::Time { ms }) => ("solved", seconds(ms)),
        Some(_) => ("missed", "X".into()),
        None => ("", "…".into()),
    };
    let wrong = Vec::from_iter(
        wrong.iter().map(|it| printed(it)).map(|it| view! { small(class="untrue") { (it) } }),
    );
    view! { td(class=class) { b { (text) } (wrong) } }
}
